package dev.jllc.sim.numeric;

import java.math.BigDecimal;
import java.util.function.ToIntFunction;

/**
 * Correctly rounded arithmetic in any format and rounding mode. Each operation finds the nearest
 * {@code double} and, where it can matter, on which side of that the exact result lies.
 */
public record FloatArithmetic(FloatFormat format, Rounding rounding) {
  public long add(double a, double b) {
    double sum = a + b;
    if (sum == 0 && rounding == Rounding.DOWN) {
      return format.encode(-(-a - b));
    }
    if (!Double.isFinite(a) || !Double.isFinite(b)) {
      return format.encode(sum);
    }
    double error = Math.abs(a) >= Math.abs(b) ? b - (sum - a) : a - (sum - b);
    return round(sum, (int) Math.signum(error));
  }

  public long multiply(double a, double b) {
    double product = a * b;
    return needsExactness(a, b)
        ? roundDouble(product, nearest -> exact(a).multiply(exact(b)).compareTo(nearest))
        : format.encode(product, rounding);
  }

  public long fusedMultiplyAdd(double a, double b, double c) {
    if (format != FloatFormat.F64 || a == 0 || b == 0) {
      return add(a * b, c); // The product is exact.
    }
    double result = Math.fma(a, b, c);
    if (!needsExactness(a, b) || !Double.isFinite(c)) {
      return format.encode(result);
    }
    BigDecimal value = exact(a).multiply(exact(b)).add(exact(c));
    return value.signum() == 0 ? add(c, -c) : roundDouble(result, value::compareTo);
  }

  public long divide(double a, double b) {
    double quotient = a / b;
    return needsExactness(a, b) && b != 0
        ? roundDouble(
            quotient, nearest -> exact(a).compareTo(nearest.multiply(exact(b))) * (b < 0 ? -1 : 1))
        : format.encode(quotient, rounding);
  }

  public long squareRoot(double a) {
    double root = Math.sqrt(a);
    return needsExactness(a, root)
        ? roundDouble(root, nearest -> exact(a).compareTo(nearest.pow(2)))
        : format.encode(root, rounding);
  }

  public long fromInteger(long value, boolean signed) {
    if (value == 0) {
      return 0;
    }
    double high = (double) (signed ? value >> 32 : value >>> 32);
    return add(high * 0x1p32, (double) (value & 0xffff_ffffL));
  }

  /**
   * A double has over twice the digits of the narrower formats, so rounding their products,
   * quotients and roots twice does no harm.
   */
  private boolean needsExactness(double a, double b) {
    return format == FloatFormat.F64
        && rounding != Rounding.NEAREST_EVEN
        && Double.isFinite(a)
        && Double.isFinite(b);
  }

  private long roundDouble(double nearest, ToIntFunction<BigDecimal> side) {
    return Double.isInfinite(nearest)
        ? round(nearest, nearest > 0 ? -1 : 1)
        : round(nearest, side.applyAsInt(exact(nearest)));
  }

  /** Rounds a value that is at ({@code side} 0), just below or just above {@code nearest}. */
  private long round(double nearest, int side) {
    if (side == 0) {
      return format.encode(nearest, rounding);
    }
    double neighbour = side > 0 ? Math.nextUp(nearest) : Math.nextDown(nearest);
    long bits = Double.doubleToRawLongBits(nearest);
    if (format != FloatFormat.F64) {
      // The odd one of the two keeps the second rounding from seeing a tie or an exact value.
      return format.encode((bits & 1) == 1 ? nearest : neighbour, rounding);
    }
    boolean neighbourIsSmaller = Math.abs(neighbour) < Math.abs(nearest);
    boolean moves =
        rounding != Rounding.NEAREST_EVEN && rounding.truncates(bits < 0) == neighbourIsSmaller;
    return format.encode(moves ? neighbour : nearest);
  }

  private static BigDecimal exact(double value) {
    return new BigDecimal(value);
  }
}
