package dev.jllc.regalloc;

import dev.jllc.ir.SideTable;
import dev.jllc.ptx.machine.InstructionList;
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
  private final SideTable<Operand> sources;

  private final int[] readers;

  // For the copy at hand: the targets that need a move, and where the next move goes.
  private final List<Register> targets = new ArrayList<>();
  private InstructionList out = new InstructionList();
  private @Nullable MachineInstruction previous;

  CopySequencer(MachineFunction function, Coalescer coalescer) {
    this.function = function;
    this.coalescer = coalescer;
    sources = new SideTable<>(function.registerCount());
    readers = new int[function.registerCount()];
  }

  void run() {
    for (MachineBlock block : function.blocks()) {
      out = block;
      previous = null;
      for (MachineInstruction at = block.first(); at != null; at = at.next()) {
        if (at.template() == Template.PARALLEL_COPY) {
          out.removeAfter(previous);
          sequence(at);
        } else {
          previous = at;
        }
      }
    }
  }

  private void sequence(MachineInstruction copy) {
    targets.clear();
    for (int i = 0; i < copy.definitions(); i++) {
      Register target = coalescer.leader(copy.definition(i));
      Operand source = copy.operands()[copy.definitions() + i];
      source = source instanceof Register register ? coalescer.leader(register) : source;
      if (source != target && sources.get(target.id()) == null) {
        targets.add(target);
        sources.put(target.id(), source);
        if (source instanceof Register register) {
          readers[register.id()]++;
        }
      }
    }
    if (!targets.isEmpty()) {
      moveAll(copy);
    }
  }

  private void moveAll(MachineInstruction copy) {
    for (int i = 0; i < targets.size(); i++) {
      moveChain(targets.get(i), null, copy);
    }
    // What remains are cycles, each of which one saved value breaks.
    for (int i = 0; i < targets.size(); i++) {
      Register target = targets.get(i);
      if (sources.get(target.id()) != null) {
        Register saved = function.newRegister(target.registerClass());
        move(saved, target, copy);
        readers[target.id()] = 0;
        moveChain(target, saved, copy);
      }
    }
  }

  /** Moves into {@code start} if nothing waits to read it, then into its source, and so on. */
  private void moveChain(Register start, @Nullable Register savedStart, MachineInstruction copy) {
    Register target = start;
    for (Operand source;
        readers[target.id()] == 0 && (source = sources.get(target.id())) != null; ) {
      sources.put(target.id(), null);
      Operand read = source == start && savedStart != null ? savedStart : source;
      move(target, read, copy);
      if (read != source || !(source instanceof Register next)) {
        return;
      }
      readers[next.id()]--;
      target = next;
    }
  }

  private void move(Register target, Operand source, MachineInstruction copy) {
    previous = out.insertAfter(previous, MachineInstruction.move(target, source, copy.origin()));
  }
}
