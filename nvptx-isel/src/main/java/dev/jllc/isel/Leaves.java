package dev.jllc.isel;

import dev.jllc.ir.Block;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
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
  private final Map<Block, List<Leaf>> byHome = new IdentityHashMap<>();
  private @Nullable Leaf[] byRegister = new Leaf[64];

  Register @Nullable [] find(Key key) {
    return known.get(key);
  }

  void remember(Key key, Register... registers) {
    known.put(key, registers);
  }

  void add(Block home, int rank, List<MachineInstruction> instructions) {
    Leaf leaf = new Leaf(home, rank, instructions);
    List<Leaf> leaves = byHome.get(home);
    if (leaves == null) {
      leaves = new ArrayList<>();
      byHome.put(home, leaves);
    }
    leaves.add(leaf);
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
    List<Leaf> leaves = byHome.remove(block);
    if (leaves == null) {
      return instructions;
    }
    List<MachineInstruction> out = new ArrayList<>(instructions.size() + 2 * leaves.size());
    for (int i = leaves.size() - 1; i >= 0; i--) {
      if (leaves.get(i).rank == FIRST) {
        place(leaves.get(i), out);
      }
    }
    for (MachineInstruction instruction : instructions) {
      appendAfterLeaves(instruction, block, out);
    }
    // A block that returns has no successor to serve.
    for (int i = leaves.size() - 1; i >= 0 && block.successorCount() > 0; i--) {
      place(leaves.get(i), out);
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
