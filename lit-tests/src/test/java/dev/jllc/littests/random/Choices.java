package dev.jllc.littests.random;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Triangles, diamonds and switches, whose arms may fall into one another. */
final class Choices {
  private final Dice dice;
  private final Body body;
  private final Statements statements;
  private final Expressions expressions;
  private final Block join;
  private final List<Value> phis;

  Choices(Dice dice, Body body, Statements statements) {
    this.dice = dice;
    this.body = body;
    this.statements = statements;
    expressions = statements.expressions;
    join = body.newBlock();
    phis = statements.newPhis();
  }

  void generate() {
    boolean switches = dice.oneIn(3);
    List<Block> arms =
        Stream.generate(body::newBlock).limit(dice.between(1, switches ? 4 : 2)).toList();
    if (switches) {
      switchTo(arms);
    } else {
      branchTo(arms.get(0), arms.size() == 1 ? join : arms.get(1));
    }
    List<Value> before = body.scope();
    for (int i = 0; i < arms.size(); i++) {
      body.enter(arms.get(i), before);
      statements.nested();
      if (i + 1 < arms.size() && dice.oneIn(4)) {
        branchTo(arms.get(i + 1), join);
      } else {
        statements.feed(join, phis);
        body.jump(join);
      }
    }
    body.enter(join, before);
    phis.forEach(body::offer);
  }

  private void branchTo(Block one, Block other) {
    statements.feed(join, phis);
    statements.branchEitherWay(expressions.condition(), one, other);
  }

  private void switchTo(List<Block> arms) {
    Type type = Type.integer(dice.of(8, 16, 32, 32, 64));
    Value base = dice.oneIn(2) ? Value.constant(type, 0) : dice.constant(type);
    Value few =
        expressions.integers.binary(
            Operator.AND, expressions.variable(type), Value.constant(type, 7));
    Value selector =
        body.offer(
            dice.oneIn(4)
                ? expressions.variable(type)
                : expressions.integers.binary(Operator.ADD, few, base));
    List<Block> targets = new ArrayList<>(arms);
    targets.add(join);
    Map<BigInteger, Block> cases = new LinkedHashMap<>();
    for (int i = 0; i < targets.size() || !dice.oneIn(3); i++) {
      BigInteger key = type.wrap(base.bits.add(BigInteger.valueOf(i)));
      cases.put(key, i < targets.size() ? targets.get(i) : dice.among(targets));
    }
    cases.putIfAbsent(dice.lane(type), dice.among(targets));
    Block otherwise = dice.among(targets);
    statements.feed(join, phis);
    body.current()
        .end(
            () ->
                cases.entrySet().stream()
                    .map(
                        arm -> type + " " + type.signed(arm.getKey()) + ", label " + arm.getValue())
                    .collect(
                        joining(
                            " ",
                            "switch " + selector.typed() + ", label " + otherwise + " [",
                            "]")),
            Stream.concat(cases.values().stream(), Stream.of(otherwise)).toList(),
            () -> cases.getOrDefault(selector.bits, otherwise));
  }
}
