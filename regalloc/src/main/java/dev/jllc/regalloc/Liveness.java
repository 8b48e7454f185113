package dev.jllc.regalloc;

import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.Arrays;

/**
 * The live ranges of the registers that copies mention, each found on demand by walking up from its
 * uses. An instruction reads at an even position and writes at the odd one after it.
 */
final class Liveness {
  /** Added to every budget, so that a small function never runs out. */
  private static final int FREE_STEPS = 100_000;

  private static final int NONE = -1;

  /** The walks may visit this many blocks for each position, which keeps them linear. */
  private static final int STEPS_PER_POSITION = 16;

  /** A guess: the carrier thrice, two sources, and two uses of the result. */
  private static final int USES_PER_PHI = 7;

  private final boolean[] tracked;
  private final int firstCarrier;
  private final int[] blockStarts;

  /** A block's predecessors lie from its start to that of the next block. */
  private final int[] predecessorStarts;

  private final int[] predecessors;
  private final int[] definitionPositions;
  private final int[] definitionBlocks;

  /**
   * Each register's last use; a use is three ints: its position, its block and the use before. For
   * a carrier the writes are listed too, and the value takes the place of the block.
   */
  private final int[] lastUses;

  private int[] uses;
  private int useCount;

  /** By block: up to where the register at hand is live in it, or 0. */
  private final int[] liveUntil;

  /** The blocks in which that register is live, as far as they have been found. */
  private final int[] found;

  private int foundCount;
  private long stepsLeft;

  Liveness(MachineFunction function, boolean[] tracked, int firstCarrier) {
    this.tracked = tracked;
    this.firstCarrier = firstCarrier;
    int blockCount = function.blocks().size();
    blockStarts = new int[blockCount + 1];
    predecessorStarts = new int[blockCount + 1];
    predecessors = predecessorsOf(function, predecessorStarts);
    definitionPositions = filled(firstCarrier);
    definitionBlocks = new int[firstCarrier];
    lastUses = filled(function.registerCount());
    uses = new int[96 + 3 * USES_PER_PHI * (function.registerCount() - firstCarrier)];
    liveUntil = new int[blockCount];
    found = new int[blockCount];
    for (MachineBlock block : function.blocks()) {
      scan(block);
    }
    stepsLeft = (long) STEPS_PER_POSITION * blockStarts[blockCount] + FREE_STEPS;
  }

  private static int[] filled(int length) {
    int[] array = new int[length];
    Arrays.fill(array, NONE);
    return array;
  }

  private static int[] predecessorsOf(MachineFunction function, int[] starts) {
    for (MachineBlock block : function.blocks()) {
      for (MachineBlock successor : block.successors()) {
        starts[successor.id()]++;
      }
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    int[] lists = new int[starts[starts.length - 1]];
    for (MachineBlock block : function.blocks()) {
      for (MachineBlock successor : block.successors()) {
        lists[--starts[successor.id()]] = block.id();
      }
    }
    return lists;
  }

  private void scan(MachineBlock block) {
    int position = blockStarts[block.id()];
    for (MachineInstruction at = block.first(); at != null; at = at.next()) {
      Operand[] operands = at.operands();
      for (int i = 0; i < operands.length; i++) {
        Register register = operands[i].register();
        if (register != null && tracked[register.id()]) {
          note(register.id(), at, i, position, block.id());
        }
      }
      position += 2;
    }
    blockStarts[block.id() + 1] = position + 2;
    Register selector = block.selector();
    if (selector != null && tracked[selector.id()]) {
      addUse(selector.id(), position, block.id());
    }
  }

  private void note(int id, MachineInstruction instruction, int operand, int position, int block) {
    boolean written = operand < instruction.definitions();
    if (id >= firstCarrier && written) {
      // While a carrier holds a register's value, the two may be one register.
      Register source = instruction.operands()[operand + instruction.definitions()].register();
      addUse(id, position + 1, source != null ? source.id() : id);
    } else if (id >= firstCarrier) {
      addUse(id, position, id);
    } else if (written && definitionPositions[id] == NONE) {
      definitionPositions[id] = instruction.template().isSequence() ? position : position + 1;
      definitionBlocks[id] = block;
    } else {
      // A tied result is written again in place, and is live until then.
      addUse(id, written ? position + 1 : position, block);
    }
  }

  private void addUse(int id, int position, int block) {
    if (useCount == uses.length) {
      uses = Arrays.copyOf(uses, 2 * useCount);
    }
    uses[useCount] = position;
    uses[useCount + 1] = block;
    uses[useCount + 2] = lastUses[id];
    lastUses[id] = useCount;
    useCount += 3;
  }

  /** Whether the walks have steps left for the register; if not, its copies stay. */
  boolean canFind(Register register) {
    return register.id() >= firstCarrier || stepsLeft >= 0;
  }

  /** Adds the register's spans to an empty range. */
  void find(Register register, LiveRange range) {
    int id = register.id();
    if (id >= firstCarrier) {
      for (int use = lastUses[id]; use != NONE; use = uses[use + 2]) {
        // A carrier is written by a block's last instruction, and is live to the block's end.
        boolean written = uses[use] % 2 == 1;
        range.add(uses[use], uses[use] + (written ? 3 : 1), uses[use + 1]);
      }
      return;
    }
    findLiveBlocks(id);
    if (foundCount > 1) {
      Arrays.sort(found, 0, foundCount);
    }
    for (int i = 0; i < foundCount; i++) {
      int block = found[i];
      range.add(
          block == definitionBlocks[id] ? definitionPositions[id] : blockStarts[block],
          liveUntil[block],
          id);
      liveUntil[block] = 0;
    }
  }

  private void findLiveBlocks(int id) {
    foundCount = 0;
    extend(definitionBlocks[id], definitionPositions[id] + 1);
    for (int use = lastUses[id]; use != NONE; use = uses[use + 2]) {
      extend(uses[use + 1], uses[use] + 1);
    }
    // It is live into all but the first.
    for (int i = 1; i < foundCount; i++) {
      for (int at = predecessorStarts[found[i]]; at < predecessorStarts[found[i] + 1]; at++) {
        stepsLeft--;
        extend(predecessors[at], blockStarts[predecessors[at] + 1]);
      }
    }
  }

  private void extend(int block, int end) {
    if (liveUntil[block] == 0) {
      found[foundCount++] = block;
    }
    liveUntil[block] = Math.max(liveUntil[block], end);
  }
}
