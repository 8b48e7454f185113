package dev.jllc.littests.random;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Floating-point instructions. Java computes in double and then rounds, which for these operations
 * is the same as rounding once.
 */
final class Floats {
  private final Dice dice;
  private final Body body;

  Floats(Dice dice, Body body) {
    this.dice = dice;
    this.body = body;
  }

  Value anyArithmetic(Value a, Value b) {
    return switch (dice.below(16)) {
      case 0, 1 -> binary("fadd", a, b, (x, y) -> x + y);
      case 2 -> binary("fsub", a, b, (x, y) -> x - y);
      case 3 -> binary("fsub", b, a, (x, y) -> x - y);
      case 4, 5 -> binary("fmul", a, b, (x, y) -> x * y);
      case 6 -> binary("fdiv", a, b, (x, y) -> x / y);
      case 7 ->
          body.defineLanes(
              a.type, () -> "fneg " + a.typed(), i -> a.type.format().encode(-a.real(i)));
      case 8 -> intrinsic("fabs", List.of(a), i -> Math.abs(a.real(i)));
      case 9 -> intrinsic("sqrt", List.of(a), i -> Math.sqrt(a.real(i)));
      case 10 -> intrinsic("floor", List.of(a), i -> Math.floor(a.real(i)));
      case 11 -> intrinsic("rint", List.of(a), i -> Math.rint(a.real(i)));
      case 13 ->
          intrinsic(
              "trunc",
              List.of(a),
              i -> a.real(i) < 0 ? Math.ceil(a.real(i)) : Math.floor(a.real(i)));
      case 14 -> {
        Value sign = withDefiniteBits(b);
        yield intrinsic("copysign", List.of(a, sign), i -> Math.copySign(a.real(i), sign.real(i)));
      }
      case 12 -> intrinsic("minimum", List.of(a, b), i -> Math.min(a.real(i), b.real(i)));
      default -> intrinsic("maximum", List.of(a, b), i -> Math.max(a.real(i), b.real(i)));
    };
  }

  private Value binary(String opcode, Value a, Value b, DoubleBinaryOperator operator) {
    Promise noNan = new Promise("nnan", dice.oneIn(3));
    return body.defineLanes(
        a.type,
        () -> opcode + noNan + " " + a.typed() + ", " + b,
        i -> {
          double result = operator.applyAsDouble(a.real(i), b.real(i));
          noNan.require(!Double.isNaN(result));
          return a.type.format().encode(result);
        });
  }

  private Value intrinsic(String name, List<Value> arguments, IntFunction<Double> lane) {
    Type type = arguments.get(0).type;
    return body.intrinsic(name, type, arguments, i -> type.format().encode(lane.apply(i)));
  }

  Value anyCompare(Value a, Value b) {
    return compare(dice.oneIn(2), dice.of("eq", "ne", "lt", "le", "gt", "ge"), a, b);
  }

  private Value compare(boolean trueOfNan, String relation, Value a, Value b) {
    return body.defineLanes(
        Type.I1.withLanes(a.type.lanes()),
        () -> "fcmp " + (trueOfNan ? "u" : "o") + relation + " " + a.typed() + ", " + b,
        i -> {
          // Adding zero makes -0 equal to 0.
          int order = Double.compare(a.real(i) + 0.0, b.real(i) + 0.0);
          boolean unordered = Double.isNaN(a.real(i)) || Double.isNaN(b.real(i));
          return (unordered ? trueOfNan : Integers.isOrdered(relation, order)) ? ONE : ZERO;
        });
  }

  /** The value with a number in place of NaN, whose bits the IR leaves open. */
  Value withDefiniteBits(Value value) {
    if (!value.type.isFloat()) {
      return value;
    }
    Value standIn = Value.constant(value.type, lane -> value.type.format().encode(1234));
    return body.guardedIfNeedBe(
        value, body.select(compare(true, "ne", value, value), standIn, value));
  }

  /** Converts between two types with as many lanes, of which one at least is a float. */
  Value convert(Value value, Type to) {
    Type from = value.type;
    boolean signed = dice.oneIn(2);
    String sign = signed ? "s" : "u";
    Supplier<String> operands = () -> " " + value.typed() + " to " + to;
    if (from.isInteger()) {
      return body.defineLanes(
          to,
          () -> sign + "itofp" + operands.get(),
          i -> to.format().encode(value.number(i, signed)));
    } else if (to.isInteger()) {
      return toInteger(value, to, signed);
    } else if (from.laneBits() == to.laneBits()) {
      return from.equals(to)
          ? value
          : convert(convert(value, FloatFormat.FLOAT.type().withLanes(to.lanes())), to);
    }
    String opcode = from.laneBits() < to.laneBits() ? "fpext" : "fptrunc";
    return body.defineLanes(
        to, () -> opcode + operands.get(), i -> to.format().encode(value.real(i)));
  }

  /** The saturating intrinsic, or the plain instruction if every value was in range. */
  private Value toInteger(Value value, Type to, boolean signed) {
    String opcode = signed ? "fptosi" : "fptoui";
    String saturating = "@llvm." + opcode + ".sat." + to.suffix() + "." + value.type.suffix();
    Promise inRange = dice.promise("");
    return body.defineLanes(
        to,
        () ->
            inRange.isKept()
                ? opcode + " " + value.typed() + " to " + to
                : "call " + to + " " + saturating + Body.listOf(List.of(value)),
        i -> {
          double real = Math.max(-0x1p200, Math.min(value.real(i), 0x1p200));
          BigInteger whole = Double.isNaN(real) ? ZERO : new BigDecimal(real).toBigInteger();
          inRange.require(!Double.isNaN(real) && to.holds(whole, signed));
          return to.clamp(whole, signed);
        });
  }
}
