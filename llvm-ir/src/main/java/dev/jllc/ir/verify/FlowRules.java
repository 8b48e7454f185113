package dev.jllc.ir.verify;

import static dev.jllc.ir.verify.Violation.require;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Phi;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Use;
import dev.jllc.ir.Value;
import dev.jllc.ir.analysis.Dominators;
import dev.jllc.ir.analysis.FlowGraph;
import org.jspecify.annotations.Nullable;

/** Checks one function's shape: its blocks, its phis, and that definitions dominate their uses. */
final class FlowRules {
  private final Function function;

  // By block id, for the phi at hand.
  private final int[] unmatchedEdges;
  private final @Nullable Value[] incoming;

  /** The last phi whose edges were right, and came from distinct blocks. */
  private @Nullable Phi model;

  FlowRules(Function function) {
    this.function = function;
    unmatchedEdges = new int[function.blockCount()];
    incoming = new Value[function.blockCount()];
  }

  /** Checks where in its block an instruction stands. */
  static void checkPlace(Instruction instruction) {
    if (instruction instanceof Terminator) {
      require(instruction.next() == null, "a terminator must be the last in its block");
    } else {
      require(instruction.next() != null, "the block must end in a terminator, such as br or ret");
    }
    if (instruction instanceof Phi) {
      require(
          instruction.previous() == null || instruction.previous() instanceof Phi,
          "phis must come first in their block");
      require(instruction.block().previous() != null, "the entry block cannot have a phi");
    }
  }

  void check(Instruction instruction) {
    if (instruction instanceof Phi phi) {
      checkPhi(phi);
      return;
    }
    for (int i = 0, count = instruction.operandCount(); i < count; i++) {
      if (instruction.operand(i) instanceof Instruction definition
          && !isAvailable(definition, instruction)) {
        throw unavailable(definition, i, instruction);
      }
    }
  }

  private void checkPhi(Phi phi) {
    if (!hasEdgesOf(model, phi)) {
      checkEdges(phi);
    }
    for (int i = 0; i < phi.operandCount(); i++) {
      Instruction point = phi.incomingBlock(i).terminator();
      if (phi.operand(i) instanceof Instruction definition && !isAvailable(definition, point)) {
        throw unavailable(definition, i, point);
      }
    }
  }

  private static Violation unavailable(Instruction definition, int operand, Instruction point) {
    return new Violation(
        Violation.describe(definition, "operand " + (operand + 1))
            + (definition == point
                ? " uses itself, which only a phi may do"
                : " is not defined on every path to this use"));
  }

  /** Most uses are decided without the dominator tree, and many functions never need one. */
  private boolean isAvailable(Instruction definition, Instruction point) {
    Block home = definition.block();
    if (home == point.block() ? definition.comesBefore(point) : home.previous() == null) {
      return true;
    }
    Dominators dominators = FlowGraph.of(function).dominators();
    return !dominators.isReachable(point.block()) || dominators.isAvailableAt(definition, point);
  }

  private static boolean hasEdgesOf(@Nullable Phi model, Phi phi) {
    if (model == null
        || model.block() != phi.block()
        || model.operandCount() != phi.operandCount()) {
      return false;
    }
    for (int i = 0; i < phi.operandCount(); i++) {
      if (model.incomingBlock(i) != phi.incomingBlock(i)) {
        return false;
      }
    }
    return true;
  }

  private void checkEdges(Phi phi) {
    for (int i = 0; i < phi.operandCount(); i++) {
      Block from = phi.incomingBlock(i);
      require(
          from.isAttached() && from.function() == function,
          "the phi names a block that is not in the function");
      forget(from);
    }
    for (Use edge = phi.block().firstUse(); edge != null; edge = edge.next()) {
      forget(source(edge));
    }
    for (Use edge = phi.block().firstUse(); edge != null; edge = edge.next()) {
      unmatchedEdges[source(edge).id()]++;
    }
    boolean distinct = true;
    for (int i = 0; i < phi.operandCount(); i++) {
      distinct &= incoming[phi.incomingBlock(i).id()] == null;
      match(phi.incomingBlock(i), phi.operand(i));
    }
    for (Use edge = phi.block().firstUse(); edge != null; edge = edge.next()) {
      if (unmatchedEdges[source(edge).id()] != 0) {
        throw new Violation("the phi lacks an entry for an edge from " + describe(source(edge)));
      }
    }
    model = distinct ? phi : null;
  }

  private void forget(Block block) {
    unmatchedEdges[block.id()] = 0;
    incoming[block.id()] = null;
  }

  private void match(Block from, Value value) {
    Value earlier = incoming[from.id()];
    if (unmatchedEdges[from.id()]-- == 0) {
      throw new Violation(
          earlier == null
              ? "the phi names " + describe(from) + ", which is not a predecessor"
              : "the phi has more entries for " + describe(from) + " than edges from it");
    }
    if (earlier != null && earlier != value) {
      throw new Violation("the phi has different values for " + describe(from));
    }
    incoming[from.id()] = value;
  }

  private static Block source(Use edge) {
    return edge.user().block();
  }

  private static String describe(Block block) {
    return Violation.describe(block, "an unnamed block");
  }
}
