package dev.jllc.littests.random;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A counted loop, tested at its top or at its bottom and perhaps left early. Its counter may wrap,
 * its phis may swap, and what it computes is used after it.
 */
final class Loop {
  private static final int MOST_TRIPS = 11;

  private final Dice dice;
  private final Body body;
  private final Statements statements;
  private final Expressions expressions;
  private final Integers integers;
  private final Block header;
  private final Block exit;
  private final Value counter;
  private final List<Value> carried;
  private final List<Value> results;

  private final List<BigInteger> counts = new ArrayList<>();
  private Value start;
  private Value step;
  private Value limit;
  private String goesOn;

  /** What dominates the first way out, and so the exit. */
  private final List<Value> afterwards = new ArrayList<>();

  Loop(Dice dice, Body body, Statements statements) {
    this.dice = dice;
    this.body = body;
    this.statements = statements;
    expressions = statements.expressions;
    integers = expressions.integers;
    header = body.newBlock();
    exit = body.newBlock();
    counter = body.newValue(Type.integer(dice.of(8, 16, 32, 32, 32, 64)));
    carried = statements.newPhis();
    results = statements.newPhis();
  }

  void generate() {
    boolean testsFirst = dice.oneIn(2);
    boolean testsNext = !testsFirst && !dice.oneIn(3);
    chooseCounting(testsNext);
    statements.feed(header, carried);
    header.addIncoming(counter, body.current(), start);
    body.jump(header);

    body.enter(header, body.scope());
    body.offer(counter);
    carried.forEach(body::offer);
    statements.accesses.counters.add(new Accesses.Index(counter, counts));
    if (testsFirst) {
      leaveUnless(test(counter));
    }
    statements.nested();
    if (dice.oneIn(4)) {
      leaveUnless(expressions.condition());
      statements.nested();
    }
    if (testsFirst && dice.oneIn(4)) {
      // A second back edge, as from a continue statement.
      Block rest = body.newBlock();
      feedHeader();
      statements.branchEitherWay(expressions.condition(), header, rest);
      body.enter(rest, body.scope());
      statements.nested();
    }
    Value next = feedHeader();
    if (testsFirst) {
      body.jump(header);
    } else {
      exitUnless(test(testsNext ? next : counter), header);
    }
    if (dice.oneIn(3)) {
      body.current().hint(dice.below(3));
    }
    statements.accesses.counters.remove(statements.accesses.counters.size() - 1);

    body.enter(exit, afterwards);
    results.forEach(body::offer);
  }

  /** Tries bounds, steps and predicates until the loop is sure to end soon. */
  private void chooseCounting(boolean testsNext) {
    Type type = counter.type;
    List<BigInteger> starts;
    List<BigInteger> limits;
    int startSpread = dice.of(1, 1, 1, 4);
    int limitSpread = dice.of(1, 4, 8);
    do {
      BigInteger first = dice.oneIn(2) ? ZERO : dice.lane(type);
      starts = range(first, startSpread);
      limits = range(first.add(BigInteger.valueOf(dice.between(-12, 12))), limitSpread);
      step = Value.constant(type, dice.of(1, 1, 1, -1, -1, 2, -2, 3, 4));
      goesOn = dice.of("ne", "ult", "ule", "ugt", "uge", "slt", "slt", "sle", "sgt", "sge");
    } while (!endsSoon(starts, limits, testsNext));
    start = oneOf(starts);
    limit = oneOf(limits);
  }

  private List<BigInteger> range(BigInteger first, int count) {
    return Stream.iterate(first, ONE::add).limit(count).map(counter.type::wrap).toList();
  }

  private Value oneOf(List<BigInteger> range) {
    Type type = counter.type;
    Value first = Value.constant(type, lane -> range.get(0));
    if (range.size() == 1) {
      return first;
    }
    Value mask = Value.constant(type, range.size() - 1);
    return integers.binary(
        Operator.ADD, integers.binary(Operator.AND, expressions.variable(type), mask), first);
  }

  /** Also lists the values that the counter can take, and turns down a loop that never repeats. */
  private boolean endsSoon(List<BigInteger> starts, List<BigInteger> limits, boolean testsNext) {
    counts.clear();
    for (BigInteger first : starts) {
      for (BigInteger last : limits) {
        BigInteger count = first;
        for (int trips = 0; ; trips++) {
          counts.add(count);
          BigInteger next = Operator.ADD.apply(counter.type, count, step.bits);
          if (!Integers.holds(goesOn, counter.type, testsNext ? next : count, last)) {
            break;
          } else if (trips == MOST_TRIPS) {
            return false;
          }
          count = next;
        }
      }
    }
    return counts.size() > starts.size() * limits.size();
  }

  /** Gives the phis their values for a back edge from the current block; returns the counter's. */
  private Value feedHeader() {
    Value next = body.offer(integers.binary(Operator.ADD, counter, step));
    carried.forEach(phi -> header.addIncoming(phi, body.current(), nextOf(phi)));
    header.addIncoming(counter, body.current(), next);
    return next;
  }

  private Value test(Value count) {
    return integers.compare(goesOn, count, limit);
  }

  private Value nextOf(Value phi) {
    if (phi.type.isPointer() || dice.oneIn(2)) {
      Value other = dice.among(carried);
      return other.type.equals(phi.type) && other.room >= phi.room
          ? other
          : statements.sourceFor(phi);
    }
    Value change = expressions.operand(phi.type);
    return body.offer(
        phi.type.isInteger() && dice.oneIn(2)
            ? integers.binary(Operator.ADD, phi, change)
            : expressions.arithmetic(phi, change));
  }

  private void leaveUnless(Value condition) {
    Block rest = body.newBlock();
    exitUnless(condition, rest);
    body.enter(rest, body.scope());
  }

  private void exitUnless(Value condition, Block target) {
    statements.feed(exit, results);
    if (afterwards.isEmpty()) {
      afterwards.addAll(body.scope());
    }
    if (dice.oneIn(2)) {
      body.branch(condition, target, exit);
    } else {
      body.branch(
          integers.binary(Operator.XOR, condition, Value.constant(Type.I1, 1)), exit, target);
    }
  }
}
