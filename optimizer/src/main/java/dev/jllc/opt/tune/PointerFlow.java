package dev.jllc.opt.tune;

import dev.jllc.ir.Block;
import dev.jllc.ir.Constant;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Use;
import dev.jllc.ir.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Spreads a fact about where pointers point, from their sources through offsets, phis and selects.
 * A pointer has a fact when all the sources that reach it agree.
 */
abstract class PointerFlow {
  /** No source has been seen to reach the pointer. */
  static final int UNSEEN = -1;

  /** The sources disagree, or one of them has no fact. */
  static final int MIXED = 0;

  private final int[] facts;

  PointerFlow(Function function) {
    facts = new int[function.valueCount()];
    Arrays.fill(facts, UNSEEN);
  }

  /** Whether the instruction passes its pointer operands' fact on. */
  abstract boolean passesOn(Instruction instruction);

  /** The fact of any other pointer. */
  abstract int factOfSource(Value pointer);

  static boolean mergesOrOffsets(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    return opcode == Opcode.GETELEMENTPTR || opcode == Opcode.PHI || opcode == Opcode.SELECT;
  }

  final int factOf(Value pointer) {
    if (pointer instanceof Instruction instruction
        && instruction.id() < facts.length
        && passesOn(instruction)) {
      return facts[instruction.id()];
    }
    return pointer instanceof Constant constant && constant.isUndefined()
        ? UNSEEN
        : factOfSource(pointer);
  }

  /** Each fact changes at most twice, so this is linear. */
  final void solve(Function function) {
    Deque<Instruction> changed = new ArrayDeque<>();
    for (Block block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        for (int i = 0; at.type().isPointer() && i < at.operandCount() && passesOn(at); i++) {
          if (at.operand(i).type().isPointer()) {
            meet(at, factOf(at.operand(i)), changed);
          }
        }
      }
    }
    spread(changed);
  }

  /** Takes the fact from these pointers, and from all that they reach. */
  final void forget(List<Instruction> pointers) {
    Deque<Instruction> changed = new ArrayDeque<>();
    for (Instruction pointer : pointers) {
      meet(pointer, MIXED, changed);
    }
    spread(changed);
  }

  private void spread(Deque<Instruction> changed) {
    while (!changed.isEmpty()) {
      Instruction pointer = changed.pop();
      for (Use use = pointer.firstUse(); use != null; use = use.next()) {
        if (use.user().type().isPointer() && passesOn(use.user())) {
          meet(use.user(), facts[pointer.id()], changed);
        }
      }
    }
  }

  private void meet(Instruction pointer, int fact, Deque<Instruction> changed) {
    int old = facts[pointer.id()];
    if (fact != UNSEEN && old != fact && old != MIXED) {
      facts[pointer.id()] = old == UNSEEN ? fact : MIXED;
      changed.push(pointer);
    }
  }
}
