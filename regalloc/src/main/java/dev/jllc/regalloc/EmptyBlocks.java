package dev.jllc.regalloc;

import static java.util.Objects.requireNonNull;

import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads branches past the blocks that coalescing has left empty, and removes those. */
final class EmptyBlocks {
  private EmptyBlocks() {}

  static void remove(MachineFunction function) {
    List<MachineBlock> blocks = function.blocks();
    @Nullable MachineBlock[] forwards = new MachineBlock[blocks.size()];
    boolean any = false;
    for (int i = 1; i < blocks.size(); i++) {
      MachineBlock block = blocks.get(i);
      if (block.isEmpty()
          && block.selector() == null
          && block.successors().length == 1
          && !block.isUnrollingForbidden()) {
        MachineBlock target = destination(block.successors()[0], forwards);
        forwards[block.id()] = target == block ? null : target;
        any = true;
      }
    }
    if (any) {
      bypass(function, forwards);
    }
  }

  private static void bypass(MachineFunction function, @Nullable MachineBlock[] forwards) {
    List<MachineBlock> blocks = function.blocks();
    List<MachineBlock> kept = new ArrayList<>(blocks.size());
    for (MachineBlock block : blocks) {
      if (forwards[block.id()] == null) {
        kept.add(block);
        MachineBlock[] successors = block.successors();
        for (int i = 0; i < successors.length; i++) {
          successors[i] = destination(successors[i], forwards);
        }
      }
    }
    function.setBlocks(kept);
  }

  private static MachineBlock destination(MachineBlock start, @Nullable MachineBlock[] forwards) {
    MachineBlock end = start;
    for (MachineBlock next; (next = forwards[end.id()]) != null; ) {
      end = next;
    }
    for (MachineBlock at = start; at != end; ) {
      MachineBlock next = requireNonNull(forwards[at.id()]);
      forwards[at.id()] = end;
      at = next;
    }
    return end;
  }
}
