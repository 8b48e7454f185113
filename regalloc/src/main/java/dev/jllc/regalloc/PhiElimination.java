package dev.jllc.regalloc;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Instruction;
import dev.jllc.ir.SideTable;
import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineBlock.Merge;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each phi by a fresh register, its carrier, which every predecessor writes last and the
 * block reads first. Nothing else touches a carrier, so no critical edge has to be split.
 */
final class PhiElimination {
  /** By block id: how many carriers the block writes, of those that are yet to be given it. */
  private final int[] waiting;

  /** By block id: the phi that was last met with an edge from the block, counted from 1. */
  private final int[] lastPhis;

  /** By block id: the operands of the parallel copy at its end. */
  private final SideTable<Operand[]> exits;

  private int phiCount;

  private PhiElimination(int blockCount) {
    waiting = new int[blockCount];
    lastPhis = new int[blockCount];
    exits = new SideTable<>(blockCount);
  }

  /** The carriers are the only registers that this adds. */
  static void run(MachineFunction function) {
    List<MachineBlock> blocks = function.blocks();
    PhiElimination pass = new PhiElimination(blocks.size());
    for (MachineBlock block : blocks) {
      pass.countCopies(block.phis());
    }
    for (MachineBlock block : blocks) {
      if (!block.phis().isEmpty()) {
        pass.replacePhis(block, function);
      }
    }
    for (MachineBlock block : blocks) {
      Operand[] exit = pass.exits.get(block.id());
      if (exit != null) {
        block.add(parallelCopy(exit, block.exitOrigin()));
      }
    }
  }

  private void countCopies(List<Merge> phis) {
    for (int at = 0; at < phis.size(); at++) {
      Merge phi = phis.get(at);
      phiCount++;
      for (int i = 0; i < phi.from().length; i++) {
        if (needsCopy(phi, i)) {
          waiting[phi.from()[i].id()]++;
        }
      }
    }
  }

  private void replacePhis(MachineBlock block, MachineFunction function) {
    int count = block.phis().size();
    Operand[] entry = new Operand[2 * count];
    for (int at = 0; at < count; at++) {
      Merge phi = block.phis().get(at);
      Register carrier = function.newRegister(phi.result().registerClass());
      entry[at] = phi.result();
      entry[count + at] = carrier;
      phiCount++;
      for (int i = 0; i < phi.from().length; i++) {
        if (needsCopy(phi, i)) {
          addToExit(phi.from()[i].id(), carrier, requireNonNull(phi.sources()[i]));
        }
      }
    }
    block.removePhis();
    block.insertAfter(null, parallelCopy(entry, null));
  }

  /** A switch may have several edges to one block, which the first copy serves. */
  private boolean needsCopy(Merge phi, int edge) {
    int from = phi.from()[edge].id();
    boolean first = lastPhis[from] != phiCount;
    lastPhis[from] = phiCount;
    return first && phi.sources()[edge] != null;
  }

  private void addToExit(int block, Register carrier, Operand source) {
    Operand[] exit = exits.get(block);
    if (exit == null) {
      exit = new Operand[2 * waiting[block]];
      exits.put(block, exit);
    }
    int left = waiting[block]--;
    exit[exit.length / 2 - left] = carrier;
    exit[exit.length - left] = source;
  }

  private static MachineInstruction parallelCopy(Operand[] operands, @Nullable Instruction origin) {
    return new MachineInstruction(Template.PARALLEL_COPY, operands.length / 2, operands, origin);
  }
}
