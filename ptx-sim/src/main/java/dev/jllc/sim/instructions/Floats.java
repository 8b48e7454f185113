package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Op;
import dev.jllc.sim.numeric.FloatArithmetic;
import dev.jllc.sim.numeric.FloatFormat;
import dev.jllc.sim.syntax.Type;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;

/**
 * Floating-point arithmetic, scalar and packed. Approximate instructions give the nearest result,
 * and a {@code mul} is never fused with an {@code add}.
 */
final class Floats {
  private static final long HIGH_WORD = -1L << 32;

  private final Site site;
  private final Type type;
  private final FloatFormat format;
  private final FloatMode mode;

  private Floats(Site site) {
    this.site = site;
    type = site.type();
    if (!type.isFloat()) {
      throw site.unsupported();
    }
    format = type.format();
    mode = FloatMode.of(site, format);
  }

  static Op decode(Site site) {
    return new Floats(site).decode();
  }

  private Op decode() {
    return switch (site.instruction().mnemonic()) {
      case "add" -> add(1);
      case "sub" -> add(-1);
      case "mul" -> multiply();
      case "fma", "mad" -> multiplyAdd();
      case "div" -> divide();
      case "rcp" -> reciprocal();
      case "sqrt" -> squareRoot();
      case "rsqrt" -> approximate(x -> 1 / Math.sqrt(x));
      case "sin" -> approximate(StrictMath::sin);
      case "cos" -> approximate(StrictMath::cos);
      case "lg2" -> approximate(x -> StrictMath.log(x) / StrictMath.log(2));
      case "ex2" -> approximate(x -> StrictMath.pow(2, x));
      case "tanh" -> approximate(StrictMath::tanh);
      case "abs" -> site.unary(type, type, a -> format.magnitude(mode.flush(a)));
      case "neg" -> site.unary(type, type, a -> mode.flush(a) ^ format.signBit());
      case "copysign" -> site.binary(type, (a, b) -> (a & format.signBit()) | format.magnitude(b));
      case "min" -> extreme(false);
      case "max" -> extreme(true);
      case "testp" -> classify();
      default -> throw site.unsupported();
    };
  }

  /** The second type of a mixed-precision instruction, which is that of its leading operands. */
  private Type leadingType() {
    return site.isFloat() ? site.type(Type.F16, Type.BF16) : type;
  }

  private Op add(int sign) {
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, format);
    Type first = leadingType();
    return site.binary(
        type,
        first,
        type,
        (a, b) -> mode.finish(arithmetic.add(read(first, a), sign * mode.read(b))));
  }

  private Op multiply() {
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, format);
    return site.binary(
        type, (a, b) -> mode.finish(arithmetic.multiply(mode.read(a), mode.read(b))));
  }

  private Op multiplyAdd() {
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, format);
    Type factors = leadingType();
    return site.ternary(
        type,
        factors,
        factors,
        type,
        (a, b, c) ->
            mode.finish(
                arithmetic.fusedMultiplyAdd(read(factors, a), read(factors, b), mode.read(c))));
  }

  private double read(Type operand, long bits) {
    return operand == type ? mode.read(bits) : operand.format().decode(bits);
  }

  private Op divide() {
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, format);
    boolean byReciprocal = site.oneOf("approx", "full").equals("approx");
    return site.binary(
        type,
        (a, b) -> {
          double divisor = mode.read(b);
          // div.approx multiplies by a reciprocal, which underflows for the largest divisors.
          boolean underflows = byReciprocal && Math.abs(divisor) > 0x1p126;
          double effective = underflows ? divisor * Double.POSITIVE_INFINITY : divisor;
          return mode.finish(arithmetic.divide(mode.read(a), effective));
        });
  }

  private Op reciprocal() {
    if (site.instruction().modifiers().contains("approx")) {
      return approximate(x -> 1 / x);
    }
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, format);
    return site.unary(type, type, a -> mode.finish(arithmetic.divide(1, mode.read(a))));
  }

  private Op squareRoot() {
    if (site.instruction().modifiers().contains("approx")) {
      return approximate(Math::sqrt);
    }
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, format);
    return site.unary(type, type, a -> mode.finish(arithmetic.squareRoot(mode.read(a))));
  }

  private Op approximate(DoubleUnaryOperator function) {
    if (!site.has("approx")) {
      throw site.invalid(".approx is missing");
    }
    // The f64 forms with .ftz read and write only the high word.
    boolean coarse = format == FloatFormat.F64 && mode.flushes();
    long kept = coarse ? HIGH_WORD : -1;
    return site.unary(
        type,
        type,
        a -> {
          long result = mode.finish(format.encode(function.applyAsDouble(mode.read(a & kept))));
          return (coarse && format.isNan(result) ? format.nan() : result) & kept;
        });
  }

  private Op extreme(boolean greatest) {
    LongBinaryOperator chooser = chooser(format, greatest, site.has("NaN"));
    boolean xorsSigns = site.has("xorsign");
    long kept = site.has("abs") ? format.signBit() - 1 : -1;
    LongBinaryOperator choose =
        (a, b) -> {
          long chosen = chooser.applyAsLong(mode.flush(a & kept), mode.flush(b & kept));
          return xorsSigns && !format.isNan(chosen)
              ? chosen | ((a ^ b) & format.signBit())
              : chosen;
        };
    return site.operandCount() == 4
        ? site.ternary(type, (a, b, c) -> choose.applyAsLong(choose.applyAsLong(a, b), c))
        : site.binary(type, choose);
  }

  /** Chooses the greater or the lesser number, where -0 is less than +0. */
  static LongBinaryOperator chooser(FloatFormat format, boolean greatest, boolean propagatesNan) {
    return (a, b) -> {
      if (format.isNan(a) || format.isNan(b)) {
        long other = format.isNan(a) ? b : a;
        return propagatesNan || format.isNan(other) ? format.nan() : other;
      }
      boolean secondIsGreater = Double.compare(format.decode(a), format.decode(b)) < 0;
      return secondIsGreater == greatest ? b : a;
    };
  }

  private Op classify() {
    LongPredicate test =
        switch (site.oneOf("finite", "infinite", "number", "notanumber", "normal", "subnormal")) {
          case "finite" -> a -> Double.isFinite(format.decode(a));
          case "infinite" -> a -> Double.isInfinite(format.decode(a));
          case "number" -> a -> !format.isNan(a);
          case "notanumber" -> format::isNan;
          // PTX counts the zeroes as normal.
          case "normal" -> a -> Double.isFinite(format.decode(a)) && !format.isSubnormal(a);
          case "subnormal" -> format::isSubnormal;
          default -> throw site.unsupported();
        };
    return site.unary(Type.PRED, type, a -> test.test(a) ? 1 : 0);
  }
}
