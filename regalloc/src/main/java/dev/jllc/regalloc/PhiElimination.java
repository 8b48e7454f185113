package dev.jllc.regalloc;

import dev.jllc.ir.Instruction;
import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each phi by a fresh register, its carrier, which every predecessor writes last and the
 * block reads first. Nothing else touches a carrier, so no critical edge has to be split.
 */
final class PhiElimination {
  /** One parallel copy in the making. */
  private static final class Copies {
    final List<Operand> targets = new ArrayList<>();
    final List<Operand> sources = new ArrayList<>();

    void add(Register target, Operand source) {
      // A switch may have several edges to one block.
      if (targets.isEmpty() || targets.get(targets.size() - 1) != target) {
        targets.add(target);
        sources.add(source);
      }
    }

    MachineInstruction instruction(@Nullable Instruction origin) {
      int count = targets.size();
      targets.addAll(sources);
      return new MachineInstruction(
          Template.PARALLEL_COPY, count, targets.toArray(new Operand[0]), origin);
    }
  }

  private PhiElimination() {}

  /** Returns the ids of the carriers. */
  static BitSet run(MachineFunction function) {
    BitSet carriers = new BitSet();
    @Nullable Copies[] exits = new Copies[function.blocks().size()];
    for (MachineBlock block : function.blocks()) {
      if (block.phis().isEmpty()) {
        continue;
      }
      Copies entry = new Copies();
      for (MachineBlock.Merge phi : block.phis()) {
        Register carrier = function.newRegister(phi.result().registerClass());
        carriers.set(carrier.id());
        entry.add(phi.result(), carrier);
        for (int i = 0; i < phi.from().length; i++) {
          Operand source = phi.sources()[i];
          if (source != null) {
            exitOf(phi.from()[i], exits).add(carrier, source);
          }
        }
      }
      block.phis().clear();
      block.instructions().add(0, entry.instruction(null));
    }
    for (MachineBlock block : function.blocks()) {
      Copies exit = exits[block.id()];
      if (exit != null) {
        block.instructions().add(exit.instruction(block.exitOrigin()));
      }
    }
    return carriers;
  }

  private static Copies exitOf(MachineBlock block, @Nullable Copies[] exits) {
    Copies exit = exits[block.id()];
    if (exit == null) {
      exit = new Copies();
      exits[block.id()] = exit;
    }
    return exit;
  }
}
