package dev.jllc.regalloc;

import dev.jllc.ir.Instruction;
import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each phi by a fresh register, its carrier, which every predecessor writes last and the
 * block reads first. Nothing else touches a carrier, so no critical edge has to be split.
 */
final class PhiElimination {
  /** One parallel copy in the making. */
  private static final class Copies {
    /** Each target, and then its source. */
    private Operand[] pairs = new Operand[2];

    private int count;

    void add(Register target, Operand source) {
      // A switch may have several edges to one block.
      if (count > 0 && pairs[2 * count - 2] == target) {
        return;
      }
      if (2 * count == pairs.length) {
        pairs = Arrays.copyOf(pairs, 4 * count);
      }
      pairs[2 * count] = target;
      pairs[2 * count + 1] = source;
      count++;
    }

    MachineInstruction instruction(@Nullable Instruction origin) {
      Operand[] operands = count == 1 ? pairs : new Operand[2 * count];
      for (int i = 0; i < count; i++) {
        operands[i] = pairs[2 * i];
        operands[count + i] = pairs[2 * i + 1];
      }
      return new MachineInstruction(Template.PARALLEL_COPY, count, operands, origin);
    }
  }

  private PhiElimination() {}

  /** The carriers are the only registers that this adds. */
  static void run(MachineFunction function) {
    @Nullable Copies[] exits = new Copies[function.blocks().size()];
    for (MachineBlock block : function.blocks()) {
      if (block.phis().isEmpty()) {
        continue;
      }
      Copies entry = new Copies();
      for (MachineBlock.Merge phi : block.phis()) {
        Register carrier = function.newRegister(phi.result().registerClass());

        entry.add(phi.result(), carrier);
        for (int i = 0; i < phi.from().length; i++) {
          Operand source = phi.sources()[i];
          if (source != null) {
            exitOf(phi.from()[i], exits).add(carrier, source);
          }
        }
      }
      block.phis().clear();
      block.instructions().insertAfter(null, entry.instruction(null));
    }
    for (MachineBlock block : function.blocks()) {
      Copies exit = exits[block.id()];
      if (exit != null) {
        block.instructions().add(exit.instruction(block.exitOrigin()));
      }
    }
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
