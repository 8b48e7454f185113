package dev.jllc.opt.math;

import dev.jllc.ir.Block;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.Cloner;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Phi;
import dev.jllc.ir.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Inlines all of the math library that is not marked {@code noinline}, since ptxas would leave the
 * calls as they are. The code takes the source location of the operation that it computes.
 */
final class LibraryInliner {
  private final IrModule module;
  private final Builder builder;
  private final Set<Function> inlined = new HashSet<>();
  private final Deque<Call> pending = new ArrayDeque<>();

  LibraryInliner(IrModule module, Set<GlobalValue> library) {
    this.module = module;
    builder = new Builder(module);
    for (GlobalValue global : library) {
      if (global instanceof Function function
          && !function.attributes().function().has("noinline")) {
        inlined.add(function);
      }
    }
  }

  /** The calls come in the order of the text. The functions that were inlined are removed. */
  void inline(List<Call> calls) {
    for (Call call : calls) {
      notice(call);
    }
    // From the last to the first, so that splitting blocks moves no instruction twice.
    for (Call call = pending.pollLast(); call != null; call = pending.pollLast()) {
      Function callee = (Function) call.callee();
      Cloner cloner = new Cloner(module, module);
      for (int i = 0; i < callee.argumentCount(); i++) {
        cloner.map(callee.argument(i), call.operand(i));
      }
      builder.before(call);
      call.replaceWith(
          callee.firstBlock() == callee.lastBlock()
              ? copyStraight(callee.entry(), cloner)
              : copyBranching(callee, cloner, call));
    }
    module.removeAll(inlined);
  }

  private Value copyStraight(Block body, Cloner cloner) {
    for (Instruction instruction : body) {
      if (instruction != body.last()) {
        notice(builder.insert(cloner.copy(instruction)));
      }
    }
    return cloner.value(body.terminator().operand(0));
  }

  private Value copyBranching(Function callee, Cloner cloner, Call call) {
    Block head = call.block();
    Block tail = head.splitBefore(call);
    Phi result = builder.before(call).phi(call.type());
    List<Block> blocks = cloner.copyBlocks(callee, head.function(), head);
    builder.atEnd(head).jump(blocks.get(0));
    for (Block block : blocks) {
      for (Instruction instruction : block) {
        instruction.setPosition(call.position());
        instruction.setDebugLocation(call.debugLocation());
        notice(instruction);
      }
      Instruction exit = block.terminator();
      if (exit.opcode() == Opcode.RET) {
        result.addIncoming(exit.operand(0), block);
        exit.erase();
        builder.atEnd(block).jump(tail);
      }
    }
    return result;
  }

  private void notice(Instruction instruction) {
    if (instruction instanceof Call call
        && call.callee() instanceof Function callee
        && inlined.contains(callee)) {
      pending.add(call);
    }
  }
}
