package dev.jllc.regalloc;

import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  private final BitSet tracked;
  private final BitSet carriers;
  private final int[] blockStarts;
  private final int[][] predecessors;
  private final @Nullable LiveRange[] carrierRanges;
  private final int[] definitionPositions;
  private final int[] definitionBlocks;

  /** Each register's last use; a use is three ints: its position, its block and the use before. */
  private final int[] lastUses;

  private int[] uses = new int[96];
  private int useCount;

  /** By block: the register that was last found to be live out of it, and into it. */
  private final int[] liveOut;

  private final int[] liveIn;
  private final int[] worklist;
  private long stepsLeft;

  Liveness(MachineFunction function, BitSet tracked, BitSet carriers) {
    this.tracked = tracked;
    this.carriers = carriers;
    int blockCount = function.blocks().size();
    blockStarts = new int[blockCount + 1];
    predecessors = predecessorsOf(function);
    carrierRanges = new LiveRange[function.registerCount()];
    definitionPositions = filled(function.registerCount());
    definitionBlocks = new int[function.registerCount()];
    lastUses = filled(function.registerCount());
    liveOut = filled(blockCount);
    liveIn = filled(blockCount);
    worklist = new int[blockCount];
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

  private static int[][] predecessorsOf(MachineFunction function) {
    int[] counts = new int[function.blocks().size()];
    for (MachineBlock block : function.blocks()) {
      for (MachineBlock successor : block.successors()) {
        counts[successor.id()]++;
      }
    }
    int[][] lists = new int[counts.length][];
    for (int i = 0; i < counts.length; i++) {
      lists[i] = new int[counts[i]];
    }
    for (MachineBlock block : function.blocks()) {
      for (MachineBlock successor : block.successors()) {
        lists[successor.id()][--counts[successor.id()]] = block.id();
      }
    }
    return lists;
  }

  private void scan(MachineBlock block) {
    int position = blockStarts[block.id()];
    int end = position + 2 * block.instructions().size() + 2;
    blockStarts[block.id() + 1] = end;
    List<MachineInstruction> instructions = block.instructions();
    for (int at = 0; at < instructions.size(); at++) {
      MachineInstruction instruction = instructions.get(at);
      Operand[] operands = instruction.operands();
      for (int i = 0; i < operands.length; i++) {
        Register register = operands[i].register();
        if (register == null || !tracked.get(register.id())) {
          continue;
        }
        int id = register.id();
        boolean written = i < instruction.definitions();
        if (carriers.get(id)) {
          // While a carrier holds a register's value, the two may be one register.
          Register source = written ? operands[i + instruction.definitions()].register() : null;
          carrierRange(id)
              .add(
                  written ? position + 1 : position,
                  written ? end : position + 1,
                  source != null ? source.id() : id);
        } else if (written && definitionPositions[id] == NONE) {
          definitionPositions[id] = instruction.template().isSequence() ? position : position + 1;
          definitionBlocks[id] = block.id();
        } else {
          // A tied result is written again in place, and is live until then.
          addUse(id, written ? position + 1 : position, block.id());
        }
      }
      position += 2;
    }
    Register selector = block.selector();
    if (selector != null && tracked.get(selector.id())) {
      addUse(selector.id(), position, block.id());
    }
  }

  private LiveRange carrierRange(int id) {
    LiveRange range = carrierRanges[id];
    if (range == null) {
      range = new LiveRange();
      carrierRanges[id] = range;
    }
    return range;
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

  /** Null once the walks have used up their steps; the register's copies then stay. */
  @Nullable LiveRange of(Register register) {
    int id = register.id();
    if (carriers.get(id)) {
      return carrierRange(id);
    }
    if (stepsLeft < 0) {
      return null;
    }
    LiveRange range = new LiveRange();
    range.add(definitionPositions[id], definitionPositions[id] + 1, id);
    int waiting = 0;
    for (int use = lastUses[id]; use != NONE; use = uses[use + 2]) {
      waiting = extend(range, id, uses[use + 1], uses[use] + 1, waiting);
    }
    while (waiting > 0) {
      for (int predecessor : predecessors[worklist[--waiting]]) {
        stepsLeft--;
        if (liveOut[predecessor] != id) {
          liveOut[predecessor] = id;
          waiting = extend(range, id, predecessor, blockStarts[predecessor + 1], waiting);
        }
      }
    }
    return range;
  }

  /** Makes the register live in a block up to {@code end}, and returns the worklist's new size. */
  private int extend(LiveRange range, int id, int block, int end, int waiting) {
    boolean definedHere = block == definitionBlocks[id];
    range.add(definedHere ? definitionPositions[id] : blockStarts[block], end, id);
    if (definedHere || liveIn[block] == id) {
      return waiting;
    }
    liveIn[block] = id;
    worklist[waiting] = block;
    return waiting + 1;
  }
}
