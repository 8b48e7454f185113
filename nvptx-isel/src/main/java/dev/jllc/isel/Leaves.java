package dev.jllc.isel;

import dev.jllc.ir.Block;
import dev.jllc.ir.SideTable;
import dev.jllc.ir.Value;
import dev.jllc.ptx.machine.InstructionList;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.HashMap;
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
    final InstructionList instructions;
    boolean placed;

    /** The leaf that was added to the same home before this one. */
    @Nullable Leaf earlier;

    Leaf(Block home, int rank, InstructionList instructions) {
      this.home = home;
      this.rank = rank;
      this.instructions = instructions;
    }
  }

  /** Names a leaf, so that uses with the same home share it. */
  static final class Key {
    private final Object source;
    private final int hash;
    private final int form;
    private final Block home;

    Key(Value source, int form, Block home) {
      this(source, source.quickHash(), form, home);
    }

    Key(Register source, int form, Block home) {
      this(source, source.id(), form, home);
    }

    private Key(Object source, int sourceHash, int form, Block home) {
      this.source = source;
      this.form = form;
      this.home = home;
      hash = (home.id() * 8191 + form) * 8191 + sourceHash;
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
      return hash;
    }
  }

  private final Map<Key, Register[]> known = new HashMap<>();

  /** By block id: the leaf that was added last. */
  private final @Nullable Leaf[] latest;

  private final SideTable<Leaf> byRegister = new SideTable<>(8);

  // While a block's leaves are placed: its instructions, and the last that is settled.
  private InstructionList out = new InstructionList();
  private @Nullable MachineInstruction settled;

  Leaves(int blockCount) {
    latest = new Leaf[blockCount];
  }

  Register @Nullable [] find(Key key) {
    return known.get(key);
  }

  void remember(Key key, Register... registers) {
    known.put(key, registers);
  }

  void add(Block home, int rank, InstructionList instructions) {
    Leaf leaf = new Leaf(home, rank, instructions);
    leaf.earlier = latest[home.id()];
    latest[home.id()] = leaf;
    for (MachineInstruction at = instructions.first(); at != null; at = at.next()) {
      for (int i = 0; i < at.definitions(); i++) {
        byRegister.put(at.definition(i).id(), leaf);
      }
    }
  }

  /** Puts the block's leaves among its instructions. */
  void placeIn(Block block, InstructionList instructions) {
    Leaf last = latest[block.id()];
    if (last == null) {
      return;
    }
    MachineInstruction at = instructions.first();
    out = instructions;
    settled = null;
    for (Leaf leaf = last; leaf != null; leaf = leaf.earlier) {
      if (leaf.rank == FIRST) {
        place(leaf);
      }
    }
    for (; at != null; at = at.next()) {
      placeLeavesOf(at, block);
      settled = at;
    }
    // A block that returns has no successor to serve.
    for (Leaf leaf = last; leaf != null && block.successorCount() > 0; leaf = leaf.earlier) {
      place(leaf);
    }
  }

  private void place(Leaf leaf) {
    if (!leaf.placed) {
      leaf.placed = true;
      for (MachineInstruction at = leaf.instructions.first(), next; at != null; at = next) {
        next = at.next();
        placeLeavesOf(at, leaf.home);
        settled = out.insertAfter(settled, at);
      }
    }
  }

  private void placeLeavesOf(MachineInstruction user, Block block) {
    for (Leaf next; (next = lowestWaiting(user, block)) != null; ) {
      place(next);
    }
  }

  private @Nullable Leaf lowestWaiting(MachineInstruction instruction, Block block) {
    Leaf lowest = null;
    Operand[] operands = instruction.operands();
    for (int i = instruction.definitions(); i < operands.length; i++) {
      Register register = operands[i].register();
      Leaf leaf = register == null ? null : byRegister.get(register.id());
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
