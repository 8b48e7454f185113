package dev.jllc.littests.random;

import java.math.BigInteger;
import java.util.function.Supplier;

/** Computes values of any type from those in scope. */
final class Expressions {
  final Integers integers;
  final Floats floats;
  private final Dice dice;
  private final Body body;

  Expressions(Dice dice, Body body) {
    this.dice = dice;
    this.body = body;
    integers = new Integers(dice, body);
    floats = new Floats(dice, body);
  }

  /** A value that is in scope, converted if need be. */
  Value variable(Type type) {
    return body.pick(value -> value.type.equals(type), () -> body.offer(converted(type)));
  }

  Value operand(Type type) {
    return dice.oneIn(2) ? dice.constant(type) : variable(type);
  }

  Value condition() {
    return dice.oneIn(3) ? variable(Type.I1) : body.offer(comparison(1));
  }

  Value any(Type type) {
    return switch (dice.below(15)) {
      case 0, 1 -> converted(type);
      case 2 ->
          body.select(
              dice.oneIn(2) ? condition() : comparison(type.lanes()), operand(type), operand(type));
      case 3 -> choiceOfCompared(variable(type), operand(type));
      case 4 -> reinterpreted(type);
      case 5 -> fromLanes(type);
      case 7 -> frozen(variable(type));
      case 8, 9 -> type.isFloat() ? converted(type) : widened(type);
      case 6 ->
          type.isFloat()
              ? converted(type)
              : integers.anyIntrinsic(variable(type), operand(type), operand(type));
      default ->
          type.laneBits() == 1 && dice.oneIn(2)
              ? comparison(type.lanes())
              : arithmetic(variable(type), operand(type));
    };
  }

  Value arithmetic(Value a, Value b) {
    return a.type.isFloat() ? floats.anyArithmetic(a, b) : integers.anyBinary(a, b);
  }

  private Value frozen(Value value) {
    return body.define(value.type, () -> "freeze " + value.typed(), () -> value.bits);
  }

  /** A few operations on extended operands, as in a wide product or a bit field. */
  private Value widened(Type type) {
    int narrow = dice.of(1, 8, 16, 32);
    Supplier<Value> extended =
        () -> {
          Value source = variable(dice.of(type, Type.integer(narrow).withLanes(type.lanes())));
          return integers.resize(
              integers.resize(source, narrow, false), type.laneBits(), dice.oneIn(2));
        };
    Value value = extended.get();
    for (int steps = dice.between(1, 3); steps > 0; steps--) {
      Value other = dice.oneIn(2) ? extended.get() : operand(type);
      value =
          dice.oneIn(3)
              ? integers.binary(dice.of(Operator.MUL, Operator.AND, Operator.OR), value, other)
              : integers.anyBinary(value, other);
    }
    return value;
  }

  private Value comparison(int lanes) {
    Type type = dice.type().withLanes(lanes);
    return compare(variable(type), operand(type));
  }

  private Value compare(Value a, Value b) {
    return a.type.isFloat() ? floats.anyCompare(a, b) : integers.anyCompare(a, b);
  }

  /** A minimum, a maximum, an absolute value, or something that only looks like one. */
  private Value choiceOfCompared(Value a, Value b) {
    Value other = dice.oneIn(2) ? b : arithmetic(a, dice.of(b, dice.constant(a.type)));
    Value condition = compare(a, b);
    return dice.oneIn(2) ? body.select(condition, a, other) : body.select(condition, other, a);
  }

  private Value anyNumber() {
    return body.pick(value -> !value.type.isPointer(), () -> dice.constant(Type.I32));
  }

  private Value converted(Type type) {
    Value source = withLanes(anyNumber(), type.lanes());
    return source.type.isInteger() && type.isInteger()
        ? integers.resize(source, type.laneBits(), dice.oneIn(2))
        : floats.convert(source, type);
  }

  private Value reinterpreted(Type type) {
    return bitcast(integers.resize(bitsOf(anyNumber()), type.bits(), false), type);
  }

  /** All of a value as one integer. */
  Value bitsOf(Value value) {
    return bitcast(floats.withDefiniteBits(value), Type.integer(value.type.bits()));
  }

  private Value bitcast(Value value, Type type) {
    return value.type.equals(type)
        ? value
        : body.define(type, () -> "bitcast " + value.typed() + " to " + type, () -> value.bits);
  }

  private Value fromLanes(Type type) {
    if (type.lanes() > 1 && dice.oneIn(2)) {
      return insert(operand(type), variable(type.scalar()));
    }
    return withLanes(variable(type.withLanes(dice.of(2, 4))), type.lanes());
  }

  private Value withLanes(Value value, int lanes) {
    Type type = value.type.withLanes(lanes);
    if (value.type.lanes() == 1) {
      return lanes == 1 ? value : insert(dice.constant(type), value);
    } else if (lanes == 1) {
      Value index = laneIndex(value.type);
      return body.define(
          type,
          () -> "extractelement " + value.typed() + ", " + index.typed(),
          () -> value.lane(index.bits.intValue()));
    }
    int width = value.type.lanes();
    Value other = operand(value.type);
    Value mask =
        Value.constant(Type.I32.withLanes(lanes), i -> BigInteger.valueOf(dice.below(2 * width)));
    return body.defineLanes(
        type,
        () -> "shufflevector " + value.typed() + ", " + other.typed() + ", " + mask.typed(),
        i ->
            (mask.lane(i).intValue() < width ? value : other)
                .lane(mask.lane(i).intValue() % width));
  }

  private Value insert(Value vector, Value element) {
    Value index = laneIndex(vector.type);
    return body.defineLanes(
        vector.type,
        () -> "insertelement " + vector.typed() + ", " + element.typed() + ", " + index.typed(),
        i -> i == index.bits.intValue() ? element.bits : vector.lane(i));
  }

  private Value laneIndex(Type vector) {
    Value number = body.pick(value -> value.type.equals(Type.I32), () -> dice.constant(Type.I32));
    return dice.oneIn(4)
        ? integers.binary(Operator.UREM, number, Value.constant(Type.I32, vector.lanes()))
        : Value.constant(Type.I32, dice.below(vector.lanes()));
  }
}
