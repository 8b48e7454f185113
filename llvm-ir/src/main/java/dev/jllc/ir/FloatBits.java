package dev.jllc.ir;

/** Converts between {@code double} and the bits of half, bfloat, float and double. */
public final class FloatBits {
  private static final int DOUBLE_FRACTION_BITS = 52;

  private FloatBits() {}

  /** The stored bits of the significand. */
  public static int fractionBits(Type type) {
    return switch (type.kind()) {
      case HALF -> 10;
      case BFLOAT -> 7;
      case FLOAT -> 23;
      case DOUBLE -> DOUBLE_FRACTION_BITS;
      default -> 112;
    };
  }

  /** Exact; a NaN keeps its payload. */
  public static double decode(Type type, long bits) {
    return Double.longBitsToDouble(widen(type, bits));
  }

  /** The bits of the {@code double} with the same value or NaN payload. */
  public static long widen(Type type, long bits) {
    if (type == Type.DOUBLE) {
      return bits;
    }
    int fractionBits = fractionBits(type);
    int maxExponent = maxExponent(type);
    long sign = (bits >>> (type.bits() - 1)) << 63;
    int exponent = (int) (bits >>> fractionBits) & maxExponent;
    long fraction = bits & ((1L << fractionBits) - 1);
    if (exponent == maxExponent) {
      return sign
          | (long) maxExponent(Type.DOUBLE) << DOUBLE_FRACTION_BITS
          | fraction << (DOUBLE_FRACTION_BITS - fractionBits);
    }
    long significand = exponent == 0 ? fraction : fraction | 1L << fractionBits;
    int scale = Math.max(exponent, 1) - maxExponent / 2 - fractionBits;
    return sign | Double.doubleToRawLongBits(Math.scalb((double) significand, scale));
  }

  /** Rounds to nearest, ties to even. */
  public static long encode(Type type, double value) {
    return narrow(type, Double.doubleToRawLongBits(value));
  }

  /** Like {@link #encode}, from a {@code double}'s bits; a NaN keeps the top of its payload. */
  public static long narrow(Type type, long doubleBits) {
    if (type == Type.DOUBLE) {
      return doubleBits;
    }
    int fractionBits = fractionBits(type);
    int bias = maxExponent(type) / 2;
    long sign = (doubleBits >>> 63) << (type.bits() - 1);
    long infinity = (long) maxExponent(type) << fractionBits;
    double magnitude = Math.abs(Double.longBitsToDouble(doubleBits));
    if (Double.isNaN(magnitude)) {
      long payload =
          (doubleBits >>> (DOUBLE_FRACTION_BITS - fractionBits)) & ((1L << fractionBits) - 1);
      return sign | infinity | (payload == 0 ? 1L << (fractionBits - 1) : payload);
    }
    int exponent = Math.max(Math.getExponent(magnitude), 1 - bias);
    if (exponent > bias) {
      return sign | infinity;
    }
    // The significand's leading one, or its carry, adds itself to the exponent field.
    long significand = (long) Math.rint(Math.scalb(magnitude, fractionBits - exponent));
    return sign | (((long) (exponent + bias - 1) << fractionBits) + significand);
  }

  private static int maxExponent(Type type) {
    return (1 << (type.bits() - 1 - fractionBits(type))) - 1;
  }
}
