package dev.jllc.littests.random;

import java.util.List;
import java.util.stream.Stream;

/**
 * Blocks that jump to one another at random, and so form irreducible cycles, until fuel runs out.
 */
final class Tangle {
  private record Knot(Block block, Value fuel, List<Value> phis) {}

  private final Dice dice;
  private final Body body;
  private final Statements statements;

  Tangle(Dice dice, Body body, Statements statements) {
    this.dice = dice;
    this.body = body;
    this.statements = statements;
  }

  void generate() {
    Integers integers = statements.expressions.integers;
    List<Knot> knots = Stream.generate(this::newKnot).limit(dice.between(2, 3)).toList();
    Knot exit = newKnot();
    branch(
        statements.expressions.condition(),
        knots.get(0),
        knots.get(1),
        Value.constant(Type.I32, dice.between(1, 6)));
    List<Value> before = body.scope();
    for (int i = 0; i < knots.size(); i++) {
      Knot knot = knots.get(i);
      enter(knot, before);
      statements.nested();
      Value fuel = integers.binary(Operator.SUB, knot.fuel(), Value.constant(Type.I32, 1));
      Block onward = body.newBlock();
      feed(exit, fuel);
      body.branch(integers.compare("eq", fuel, Value.constant(Type.I32, 0)), exit.block(), onward);
      body.enter(onward, body.scope());
      branch(
          statements.expressions.condition(),
          knots.get((i + 1) % knots.size()),
          dice.oneIn(3) ? exit : dice.among(knots),
          fuel);
    }
    enter(exit, before);
  }

  private Knot newKnot() {
    return new Knot(body.newBlock(), body.newValue(Type.I32), statements.newPhis());
  }

  private void enter(Knot knot, List<Value> dominating) {
    body.enter(knot.block(), dominating);
    body.offer(knot.fuel());
    knot.phis().forEach(body::offer);
  }

  private void branch(Value condition, Knot one, Knot other, Value fuel) {
    feed(one, fuel);
    feed(other, fuel);
    statements.branchEitherWay(condition, one.block(), other.block());
  }

  private void feed(Knot knot, Value fuel) {
    knot.block().addIncoming(knot.fuel(), body.current(), fuel);
    statements.feed(knot.block(), knot.phis());
  }
}
