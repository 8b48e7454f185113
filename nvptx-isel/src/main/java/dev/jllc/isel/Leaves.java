package dev.jllc.isel;

import dev.jllc.ir.Block;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Definitions that have no place of their own: parameter loads, constants, addresses and unpacked
 * pieces. Each goes just before its first use in its home block, or else at that block's end.
 */
final class Leaves {
  /** The rank of a leaf that goes to the start of its block. */
  static final int FIRST = -1;

  /** The rank of all but parameter loads, whose rank is the parameter's index. */
  static final int LAST = Integer.MAX_VALUE;

  private static final class Leaf {
    final Block home;
    final int rank;
    final List<MachineInstruction> instructions;
    boolean placed;

    /** The leaf that was added to the same home before this one. */
    @Nullable Leaf earlier;

    Leaf(Block home, int rank, List<MachineInstruction> instructions) {
      this.home = home;
      this.rank = rank;
      this.instructions = instructions;
    }
  }

  /** Names a leaf, so that uses with the same home share it. */
  static final class Key {
    private final Object source;
    private final int form;
    private final Block home;

    Key(Object source, int form, Block home) {
      this.source = source;
      this.form = form;
      this.home = home;
    }

    Block home() {
      return home;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && source == key.source
          && form == key.form
          && home == key.home;
    }

    @Override
    public int hashCode() {
      return (System.identityHashCode(source) * 31 + form) * 31 + home.id();
    }
  }

  private final Map<Key, Register[]> known = new HashMap<>();

  /** By block id: the leaf that was added last. */
  private final @Nullable Leaf[] latest;

  private @Nullable Leaf[] byRegister = new Leaf[64];

  Leaves(int blockCount) {
    latest = new Leaf[blockCount];
  }

  Register @Nullable [] find(Key key) {
    return known.get(key);
  }

  void remember(Key key, Register... registers) {
    known.put(key, registers);
  }

  void add(Block home, int rank, List<MachineInstruction> instructions) {
    Leaf leaf = new Leaf(home, rank, instructions);
    leaf.earlier = latest[home.id()];
    latest[home.id()] = leaf;
    for (MachineInstruction instruction : instructions) {
      for (int i = 0; i < instruction.definitions(); i++) {
        int id = instruction.definition(i).id();
        if (id >= byRegister.length) {
          byRegister = Arrays.copyOf(byRegister, 2 * id);
        }
        byRegister[id] = leaf;
      }
    }
  }

  /** The block's instructions with its leaves among them. */
  List<MachineInstruction> placeIn(Block block, List<MachineInstruction> instructions) {
    Leaf last = latest[block.id()];
    if (last == null) {
      return instructions;
    }
    List<MachineInstruction> out = new ArrayList<>(instructions.size() + 16);
    for (Leaf leaf = last; leaf != null; leaf = leaf.earlier) {
      if (leaf.rank == FIRST) {
        place(leaf, out);
      }
    }
    for (int i = 0; i < instructions.size(); i++) {
      appendAfterLeaves(instructions.get(i), block, out);
    }
    // A block that returns has no successor to serve.
    for (Leaf leaf = last; leaf != null && block.successorCount() > 0; leaf = leaf.earlier) {
      place(leaf, out);
    }
    return out;
  }

  private void place(Leaf leaf, List<MachineInstruction> out) {
    if (!leaf.placed) {
      leaf.placed = true;
      for (MachineInstruction instruction : leaf.instructions) {
        appendAfterLeaves(instruction, leaf.home, out);
      }
    }
  }

  private void appendAfterLeaves(
      MachineInstruction instruction, Block block, List<MachineInstruction> out) {
    for (Leaf next; (next = lowestWaiting(instruction, block)) != null; ) {
      place(next, out);
    }
    out.add(instruction);
  }

  private @Nullable Leaf lowestWaiting(MachineInstruction instruction, Block block) {
    Leaf lowest = null;
    Operand[] operands = instruction.operands();
    for (int i = instruction.definitions(); i < operands.length; i++) {
      Register register = operands[i].register();
      Leaf leaf =
          register == null || register.id() >= byRegister.length ? null : byRegister[register.id()];
      if (leaf != null
          && !leaf.placed
          && leaf.home == block
          && (lowest == null || leaf.rank < lowest.rank)) {
        lowest = leaf;
      }
    }
    return lowest;
  }
}
