package dev.jllc.littests.math;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.TEN;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A function of the math library, and what it should compute.
 *
 * @param inC decides the special cases: where an argument or the result is zero, infinite or NaN
 * @param exact the value everywhere else
 */
record MathFunction(
    String name, boolean isBinary, DoubleBinaryOperator inC, BinaryOperator<BigDecimal> exact) {
  private static final BigDecimal LN_2 = Exact.log(BigDecimal.valueOf(2));
  private static final BigDecimal LN_10 = Exact.log(TEN);

  static List<MathFunction> all() {
    return List.of(
        unary("exp", StrictMath::exp, Exact::exp),
        unary("exp2", x -> pow(2, x), x -> Exact.exp(x.multiply(LN_2))),
        unary("exp10", x -> pow(10, x), x -> Exact.exp(x.multiply(LN_10))),
        unary("log", StrictMath::log, Exact::log),
        unary(
            "log2",
            x -> StrictMath.log(x) / LN_2.doubleValue(),
            x -> Exact.quotient(Exact.log(x), LN_2)),
        unary("log10", StrictMath::log10, x -> Exact.quotient(Exact.log(x), LN_10)),
        new MathFunction("pow", true, MathFunction::pow, MathFunction::exactPow),
        unary("sin", StrictMath::sin, Exact::sin),
        unary("cos", StrictMath::cos, Exact::cos),
        unary("tan", StrictMath::tan, x -> Exact.quotient(Exact.sin(x), Exact.cos(x))),
        unary("asin", StrictMath::asin, x -> Exact.atan2(x, Exact.complement(x))),
        unary("acos", StrictMath::acos, x -> Exact.atan2(Exact.complement(x), x)),
        unary("atan", StrictMath::atan, x -> Exact.atan2(x, ONE)),
        new MathFunction("atan2", true, StrictMath::atan2, Exact::atan2),
        unary("sinh", StrictMath::sinh, Exact::sinh),
        unary("cosh", StrictMath::cosh, Exact::cosh),
        unary("tanh", StrictMath::tanh, Exact::tanh),
        new MathFunction("frem", true, (x, y) -> x % y, MathFunction::exactRemainder));
  }

  /** The instruction that applies this to {@code %x} and, if need be, {@code %y}. */
  String instruction(Format format) {
    String type = format.type;
    return isRemainder()
        ? "frem " + type + " %x, %y"
        : String.format(
            "call %s @llvm.%s.f%d(%s %%x%s)",
            type, name, format.bits, type, isBinary ? ", " + type + " %y" : "");
  }

  boolean isRemainder() {
    return name.equals("frem");
  }

  @Override
  public String toString() {
    return name;
  }

  private static MathFunction unary(
      String name, DoubleUnaryOperator inC, UnaryOperator<BigDecimal> exact) {
    return new MathFunction(name, false, (x, y) -> inC.applyAsDouble(x), (x, y) -> exact.apply(x));
  }

  /** Java has NaN for the powers of 1 and -1 that C defines as 1. */
  private static double pow(double x, double y) {
    return x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : StrictMath.pow(x, y);
  }

  private static BigDecimal exactPow(BigDecimal x, BigDecimal y) {
    BigDecimal magnitude = Exact.exp(y.multiply(Exact.log(x.abs())));
    return x.signum() < 0 && y.toBigInteger().testBit(0) ? magnitude.negate() : magnitude;
  }

  /** Java's remainder is exact. */
  private static BigDecimal exactRemainder(BigDecimal x, BigDecimal y) {
    return new BigDecimal(x.doubleValue() % y.doubleValue());
  }
}
