package dev.jllc.littests.random;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Integer instructions and intrinsics, on scalars and vectors. */
final class Integers {
  private final Dice dice;
  private final Body body;

  Integers(Dice dice, Body body) {
    this.dice = dice;
    this.body = body;
  }

  /** Any operator. An operand that could make it undefined is made safe first. */
  Value anyBinary(Value a, Value b) {
    Operator operator = dice.oneIn(4) ? Operator.ADD : dice.of(Operator.values());
    if (operator.isShift()) {
      return binary(operator, a, shiftAmount(b));
    } else if (!operator.isDivision()) {
      return dice.oneIn(5) ? binary(operator, b, a) : binary(operator, a, b);
    } else if (a.type.laneBits() == 1) {
      // An i1 has no safe signed divisor.
      return binary(Operator.XOR, a, b);
    }
    Value divisor = divisor(operator, b);
    Value result = binary(operator, a, divisor);
    if (dice.oneIn(3)) {
      body.offer(binary(operator.isSigned() ? Operator.SDIV : Operator.UDIV, a, divisor));
    }
    return result;
  }

  private Value shiftAmount(Value raw) {
    int bits = raw.type.laneBits();
    if (!dice.oneIn(3)) {
      int amount = dice.oneIn(2) ? dice.below(bits) : dice.of(1, 2, 8, 16, 24, bits - 1) % bits;
      return Value.constant(raw.type, amount);
    }
    Value mask = Value.constant(raw.type, Integer.highestOneBit(bits) - 1);
    return body.guardedIfNeedBe(raw, binary(Operator.AND, raw, mask));
  }

  private Value divisor(Operator operator, Value raw) {
    Type type = raw.type;
    BigInteger constant = dice.lane(type);
    if (dice.oneIn(2) && type.signed(constant).abs().compareTo(ONE) > 0) {
      return Value.constant(type, lane -> constant);
    }
    // Neither 0 nor, where the quotient could overflow, -1.
    Value one = Value.constant(type, 1);
    Value isUnsafe =
        operator.isSigned()
            ? compare("ule", binary(Operator.ADD, raw, one), one)
            : compare("eq", raw, Value.constant(type, 0));
    return body.guardedIfNeedBe(raw, body.select(isUnsafe, one, raw));
  }

  Value binary(Operator operator, Value a, Value b) {
    Map<String, Promise> promises = new LinkedHashMap<>();
    operator.flags().forEach(flag -> promises.put(flag, dice.promise(flag)));
    return body.defineLanes(
        a.type,
        () ->
            promises.values().stream()
                .map(Promise::toString)
                .collect(joining("", operator.toString(), " " + a.typed() + ", " + b)),
        i -> {
          promises.forEach(
              (flag, promise) ->
                  promise.require(operator.keeps(flag, a.type, a.lane(i), b.lane(i))));
          return operator.apply(a.type, a.lane(i), b.lane(i));
        });
  }

  Value anyCompare(Value a, Value b) {
    return compare(
        dice.of("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"), a, b);
  }

  Value compare(String predicate, Value a, Value b) {
    Promise sameSign = new Promise("samesign", dice.oneIn(4));
    return body.defineLanes(
        Type.I1.withLanes(a.type.lanes()),
        () -> "icmp" + sameSign + " " + predicate + " " + a.typed() + ", " + b,
        i -> {
          sameSign.require((a.number(i, true).signum() < 0) == (b.number(i, true).signum() < 0));
          return holds(predicate, a.type, a.lane(i), b.lane(i)) ? ONE : ZERO;
        });
  }

  static boolean holds(String predicate, Type type, BigInteger a, BigInteger b) {
    boolean signed = predicate.startsWith("s");
    int order = type.number(a, signed).compareTo(type.number(b, signed));
    return isOrdered(predicate.substring(predicate.length() - 2), order);
  }

  static boolean isOrdered(String relation, int order) {
    return switch (relation) {
      case "eq" -> order == 0;
      case "ne" -> order != 0;
      case "lt" -> order < 0;
      case "le" -> order <= 0;
      case "gt" -> order > 0;
      case "ge" -> order >= 0;
      default -> throw new IllegalArgumentException(relation);
    };
  }

  /** Truncates or extends each lane. */
  Value resize(Value value, int bits, boolean signed) {
    Type to = Type.integer(bits).withLanes(value.type.lanes());
    if (to.equals(value.type)) {
      return value;
    }
    boolean narrows = bits < value.type.laneBits();
    Promise unsignedFits = dice.promise("nuw");
    Promise signedFits = dice.promise("nsw");
    Promise nonNegative = dice.promise("nneg");
    return body.defineLanes(
        to,
        () ->
            (narrows ? "trunc" + unsignedFits + signedFits : signed ? "sext" : "zext" + nonNegative)
                + (" " + value.typed() + " to " + to),
        i -> {
          unsignedFits.require(to.holds(value.number(i, false), false));
          signedFits.require(to.holds(value.number(i, true), true));
          nonNegative.require(value.number(i, true).signum() >= 0);
          return value.number(i, signed);
        });
  }

  Value anyIntrinsic(Value a, Value b, Value c) {
    Type type = a.type;
    int bits = type.laneBits();
    boolean signed = dice.oneIn(2);
    String sign = signed ? "s" : "u";
    Operator sum = dice.of(Operator.ADD, Operator.SUB);
    List<Value> two = List.of(a, b);
    List<Value> neverPoison = List.of(a, Value.constant(Type.I1, 0));
    IntFunction<BigInteger> both = i -> a.lane(i).shiftLeft(bits).or(b.lane(i));
    IntFunction<Integer> amount = i -> c.lane(i).mod(BigInteger.valueOf(bits)).intValue();
    return switch (dice.below(10)) {
      case 0 ->
          body.intrinsic(
              sign + "min", type, two, i -> a.number(i, signed).min(b.number(i, signed)));
      case 1 ->
          body.intrinsic(
              sign + "max", type, two, i -> a.number(i, signed).max(b.number(i, signed)));
      case 2 -> body.intrinsic("abs", type, neverPoison, i -> a.number(i, true).abs());
      case 3 ->
          body.intrinsic("ctpop", type, List.of(a), i -> BigInteger.valueOf(a.lane(i).bitCount()));
      case 4 ->
          body.intrinsic(
              "ctlz",
              type,
              neverPoison,
              i -> BigInteger.valueOf((long) bits - a.lane(i).bitLength()));
      case 5 ->
          body.intrinsic(
              "cttz",
              type,
              neverPoison,
              i -> BigInteger.valueOf(a.lane(i).setBit(bits).getLowestSetBit()));
      case 6 ->
          body.intrinsic(
              "fshl",
              type,
              List.of(a, b, c),
              i -> both.apply(i).shiftRight(bits - amount.apply(i)));
      case 7 ->
          body.intrinsic(
              "fshr", type, List.of(a, b, c), i -> both.apply(i).shiftRight(amount.apply(i)));
      case 8 ->
          body.intrinsic(
              sign + sum + ".sat",
              type,
              two,
              i -> type.clamp(sum.unbounded(type, a.lane(i), b.lane(i), signed), signed));
      default -> overflows(dice.of(sum, Operator.MUL), signed, a, b);
    };
  }

  /** Whether the operation overflows, as all ones or zero. */
  private Value overflows(Operator operator, boolean signed, Value a, Value b) {
    Type flag = Type.I1.withLanes(a.type.lanes());
    String pair = "{" + a.type + ", " + flag + "} ";
    String name = body.newName();
    String callee =
        "@llvm." + (signed ? "s" : "u") + operator + ".with.overflow." + a.type.suffix();
    body.perform(() -> name + " = call " + pair + callee + Body.listOf(List.of(a, b)), () -> {});
    IntFunction<BigInteger> exact = i -> operator.unbounded(a.type, a.lane(i), b.lane(i), signed);
    body.offer(body.defineLanes(a.type, () -> "extractvalue " + pair + name + ", 0", exact));
    Value overflow =
        body.defineLanes(
            flag,
            () -> "extractvalue " + pair + name + ", 1",
            i -> a.type.holds(exact.apply(i), signed) ? ZERO : ONE);
    return resize(overflow, a.type.laneBits(), true);
  }
}
