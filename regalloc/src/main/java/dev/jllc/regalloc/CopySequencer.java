package dev.jllc.regalloc;

import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what is left of each parallel copy into moves that overwrite nothing before it is read. */
final class CopySequencer {
  private final MachineFunction function;
  private final Coalescer coalescer;

  /** By register id: what is yet to be moved into it, and how many such moves read it. */
  private final @Nullable Operand[] sources;

  private final int[] readers;

  CopySequencer(MachineFunction function, Coalescer coalescer) {
    this.function = function;
    this.coalescer = coalescer;
    sources = new Operand[function.registerCount()];
    readers = new int[function.registerCount()];
  }

  void run() {
    for (MachineBlock block : function.blocks()) {
      List<MachineInstruction> in = block.instructions();
      List<MachineInstruction> out = new ArrayList<>(in.size());
      for (int at = 0; at < in.size(); at++) {
        MachineInstruction instruction = in.get(at);
        if (instruction.template() == Template.PARALLEL_COPY) {
          sequence(instruction, out);
        } else {
          out.add(instruction);
        }
      }
      block.setInstructions(out);
    }
  }

  private void sequence(MachineInstruction copy, List<MachineInstruction> out) {
    List<Register> targets = new ArrayList<>();
    for (int i = 0; i < copy.definitions(); i++) {
      Register target = coalescer.leader(copy.definition(i));
      Operand source = copy.operands()[copy.definitions() + i];
      source = source instanceof Register register ? coalescer.leader(register) : source;
      if (source != target && sources[target.id()] == null) {
        targets.add(target);
        sources[target.id()] = source;
        if (source instanceof Register register) {
          readers[register.id()]++;
        }
      }
    }
    for (Register target : targets) {
      moveChain(target, null, copy, out);
    }
    // What remains are cycles, each of which one saved value breaks.
    for (Register target : targets) {
      if (sources[target.id()] != null) {
        Register saved = function.newRegister(target.registerClass());
        out.add(MachineInstruction.move(saved, target, copy.origin()));
        readers[target.id()] = 0;
        moveChain(target, saved, copy, out);
      }
    }
  }

  /** Moves into {@code start} if nothing waits to read it, then into its source, and so on. */
  private void moveChain(
      Register start,
      @Nullable Register savedStart,
      MachineInstruction copy,
      List<MachineInstruction> out) {
    Register target = start;
    for (Operand source; readers[target.id()] == 0 && (source = sources[target.id()]) != null; ) {
      sources[target.id()] = null;
      Operand read = source == start && savedStart != null ? savedStart : source;
      out.add(MachineInstruction.move(target, read, copy.origin()));
      if (read != source || !(source instanceof Register next)) {
        return;
      }
      readers[next.id()]--;
      target = next;
    }
  }
}
