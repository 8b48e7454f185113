package dev.jllc.opt.legalize;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Phi;
import java.util.Arrays;

/** Removes blocks that never run and instructions that nothing needs. */
final class DeadCode {
  private DeadCode() {}

  static void removeBlocksOutside(Block[] reachable, Function function) {
    if (reachable.length == function.blockCount()) {
      return;
    }
    boolean[] kept = new boolean[function.blockCount()];
    for (Block block : reachable) {
      kept[block.id()] = true;
    }
    for (Block block : reachable) {
      for (Instruction at = block.first(); at instanceof Phi phi; at = at.next()) {
        for (int i = phi.operandCount() - 1; i >= 0; i--) {
          if (!kept[phi.incomingBlock(i).id()]) {
            phi.removeIncoming(i);
          }
        }
      }
    }
    for (Block block : function) {
      if (!kept[block.id()]) {
        block.erase();
      }
    }
  }

  /** Marks from the instructions that have effects, so that unused cycles of phis go too. */
  static void removeInstructions(Function function) {
    boolean[] live = new boolean[function.valueCount()];
    Instruction[] stack = new Instruction[64];
    for (Block block = function.lastBlock(); block != null; block = block.previous()) {
      for (Instruction at = block.last(); at != null; at = at.previous()) {
        if (!live[at.id()] && !at.isRemovable()) {
          stack = mark(at, live, stack);
        }
      }
    }
    for (Block block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(), next; at != null; at = next) {
        next = at.next();
        if (!live[at.id()]) {
          at.erase();
        }
      }
    }
  }

  /** Returns the stack, which may have grown. */
  private static Instruction[] mark(Instruction root, boolean[] live, Instruction[] emptyStack) {
    Instruction[] stack = emptyStack;
    int size = 0;
    live[root.id()] = true;
    stack[size++] = root;
    while (size > 0) {
      Instruction user = stack[--size];
      for (int i = 0; i < user.operandCount(); i++) {
        if (user.operand(i) instanceof Instruction needed && !live[needed.id()]) {
          live[needed.id()] = true;
          if (size == stack.length) {
            stack = Arrays.copyOf(stack, 2 * size);
          }
          stack[size++] = needed;
        }
      }
    }
    return stack;
  }
}
