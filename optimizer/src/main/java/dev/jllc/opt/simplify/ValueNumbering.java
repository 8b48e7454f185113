package dev.jllc.opt.simplify;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Alloca;
import dev.jllc.ir.Attachments;
import dev.jllc.ir.Block;
import dev.jllc.ir.Compare;
import dev.jllc.ir.Effects;
import dev.jllc.ir.ElementPointer;
import dev.jllc.ir.Function;
import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.MemoryAccess;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Phi;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ir.analysis.Dominators;
import dev.jllc.opt.PassContext;
import dev.jllc.opt.alias.AliasAnalysis;
import dev.jllc.opt.alias.MemoryHistory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Replaces an instruction by a simpler value, or by an equal one that dominates it. A load is equal
 * to an earlier load or store of its address if nothing between them may write there.
 */
public final class ValueNumbering {
  private final Dominators dominators;
  private final Simplifier simplifier;
  private final AliasAnalysis aliases;
  private final MemoryHistory history;

  /** Open addressing. An entry that stops dominating never does again, so it is overwritten. */
  private final @Nullable Instruction[] table;

  /** The hash of each entry of the table. */
  private final int[] hashes;

  /** For each load, by id, the last write that it may see. */
  private final MemoryHistory.@Nullable Write[] lastWrites;

  private boolean changed;

  private ValueNumbering(Function function, Simplifier simplifier) {
    this.simplifier = simplifier;
    dominators = new Dominators(function);
    aliases = new AliasAnalysis(function);
    history = new MemoryHistory(function, dominators, aliases);
    table = new Instruction[4 * Integer.highestOneBit(function.valueCount() | 1)];
    hashes = new int[table.length];
    lastWrites = new MemoryHistory.Write[function.valueCount()];
  }

  public static boolean run(Function function, PassContext context) {
    function.tidyIds();
    ValueNumbering pass = new ValueNumbering(function, new Simplifier(function, context));
    for (Block block : pass.dominators.preorder()) {
      pass.history.enter(block);
      for (Instruction at = block.first(), next; at != null; at = next) {
        next = at.next();
        pass.visit(at);
      }
      pass.history.leave(block);
    }
    return pass.changed;
  }

  private void visit(Instruction instruction) {
    Value equal = instruction.type() == Type.VOID ? null : equalValue(instruction);
    if (equal != null) {
      instruction.replaceWith(equal);
      changed = true;
    } else {
      history.record(instruction);
    }
  }

  private @Nullable Value equalValue(Instruction instruction) {
    Value simpler = simplifier.simplify(instruction);
    if (simpler != null) {
      return simpler;
    }
    if (instruction instanceof MemoryAccess load
        && load.opcode() == Opcode.LOAD
        && load.isPlain()) {
      MemoryHistory.Write write = history.lastWriteSeenBy(load);
      Value stored = history.valueLeftFor(load, write);
      if (stored != null) {
        return stored;
      }
      lastWrites[load.id()] = write;
    } else if (!isPure(instruction)) {
      return null;
    }
    int mask = table.length - 1;
    int hash = hash(instruction);
    int slot = hash & mask;
    for (Instruction known; (known = table[slot]) != null; slot = (slot + 1) & mask) {
      if (hashes[slot] == hash && areEqual(known, instruction)) {
        if (!dominators.dominates(known.block(), instruction.block())) {
          break;
        }
        keepCommonPromises(known, instruction);
        return known;
      }
    }
    table[slot] = instruction;
    hashes[slot] = hash;
    return null;
  }

  private static boolean isPure(Instruction instruction) {
    return (instruction.effects() & ~Effects.OPERANDS_ONLY) == 0
        && !(instruction instanceof Alloca);
  }

  private static void keepCommonPromises(Instruction kept, Instruction dropped) {
    kept.setFlags(kept.flags() & dropped.flags());
    Attachments attachments = kept.attachments();
    for (int i = 0; i < attachments.size(); i++) {
      String kind = attachments.kind(i);
      if (dropped.attachments().get(kind) != attachments.node(i)
          && !kind.equals("invariant.load")) {
        kept.setAttachments(kept.attachments().without(kind));
      }
    }
  }

  private int hash(Instruction instruction) {
    int hash = instruction.opcode().ordinal() + 61 * instruction.type().bits();
    if (instruction.opcode() == Opcode.LOAD) {
      hash +=
          31 * requireNonNull(lastWrites[instruction.id()]).number()
              + aliases.addressOf(instruction.operand(0)).hash();
    } else {
      boolean ordered = !instruction.opcode().isCommutative() && !(instruction instanceof Phi);
      for (int i = 0; i < instruction.operandCount(); i++) {
        hash = (ordered ? 31 * hash : hash) + mix(instruction.operand(i).quickHash());
      }
    }
    if (instruction instanceof Phi) {
      hash = 31 * hash + instruction.block().id();
    } else if (instruction instanceof Indexed indexed) {
      for (int i = 0; i < indexed.indexCount(); i++) {
        hash = 31 * hash + indexed.index(i);
      }
    }
    return mix(hash);
  }

  private static int mix(int value) {
    int mixed = value * 0x9E3779B9;
    return mixed ^ (mixed >>> 15);
  }

  private boolean areEqual(Instruction a, Instruction b) {
    if (a.opcode() != b.opcode() || a.type() != b.type() || a.operandCount() != b.operandCount()) {
      return false;
    }
    if (a.opcode() == Opcode.LOAD) {
      return lastWrites[a.id()] == lastWrites[b.id()]
          && aliases.addressOf(a.operand(0)).isSameAs(aliases.addressOf(b.operand(0)));
    }
    if (a.opcode().isCommutative()
        && a.operand(0) == b.operand(1)
        && a.operand(1) == b.operand(0)) {
      return true;
    }
    for (int i = 0; i < a.operandCount(); i++) {
      if (a.operand(i) != b.operand(i)
          || (a instanceof Phi phi && phi.incomingBlock(i) != ((Phi) b).incomingBlock(i))) {
        return false;
      }
    }
    return switch (a.opcode()) {
      case ICMP, FCMP -> ((Compare) a).predicate() == ((Compare) b).predicate();
      case GETELEMENTPTR -> ((ElementPointer) a).sourceType() == ((ElementPointer) b).sourceType();
      case PHI -> a.block() == b.block();
      default ->
          !(a instanceof Indexed indexed)
              || Arrays.equals(indexed.indices(), ((Indexed) b).indices());
    };
  }
}
