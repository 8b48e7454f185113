package dev.jllc.sim.numeric;

/** A binary floating-point format. A {@code double} holds every value of each one exactly. */
public enum FloatFormat {
  F64(11, 52, Specials.IEEE),
  F32(8, 23, Specials.IEEE),
  /** The 19 bits that count; a register holds them at its top. */
  TF32(8, 10, Specials.IEEE),
  F16(5, 10, Specials.IEEE),
  BF16(8, 7, Specials.IEEE),
  E5M2(5, 2, Specials.IEEE),
  E4M3(4, 3, Specials.NAN_ONLY),
  E3M2(3, 2, Specials.NONE),
  E2M3(2, 3, Specials.NONE),
  E2M1(2, 1, Specials.NONE);

  private enum Specials {
    IEEE,
    NAN_ONLY,
    NONE
  }

  private final int fractionBits;
  private final int minExponent;
  private final long signBit;
  private final long maxFinite;
  private final long infinity;

  FloatFormat(int exponentBits, int fractionBits, Specials specials) {
    this.fractionBits = fractionBits;
    minExponent = 2 - (1 << (exponentBits - 1));
    signBit = 1L << (exponentBits + fractionBits);
    maxFinite =
        switch (specials) {
          case IEEE -> signBit - (1L << fractionBits) - 1;
          case NAN_ONLY -> signBit - 2;
          case NONE -> signBit - 1;
        };
    infinity = specials == Specials.IEEE ? maxFinite + 1 : maxFinite;
  }

  public long signBit() {
    return signBit;
  }

  /** The canonical NaN, or the largest value in a format that has none. */
  public long nan() {
    return signBit - 1;
  }

  public long one() {
    return (long) (1 - minExponent) << fractionBits;
  }

  public boolean isNan(long bits) {
    return magnitude(bits) > infinity;
  }

  public boolean isSubnormal(long bits) {
    return magnitude(bits) != 0 && magnitude(bits) >>> fractionBits == 0;
  }

  public long magnitude(long bits) {
    return bits & (signBit - 1);
  }

  /** Replaces a subnormal by the zero of its sign. */
  public long flush(long bits) {
    return isSubnormal(bits) ? bits & signBit : bits;
  }

  /** Replaces an infinity by the largest finite value of its sign. */
  public long clampToFinite(long bits) {
    return magnitude(bits) == infinity ? (bits & signBit) | maxFinite : bits;
  }

  /** The value of the low bits of {@code bits}. */
  public double decode(long bits) {
    if (this == F32) {
      return Float.intBitsToFloat((int) bits);
    }
    if (this == F64) {
      return Double.longBitsToDouble(bits);
    }
    long magnitude = magnitude(bits);
    double value;
    if (magnitude > maxFinite) {
      value = magnitude == infinity ? Double.POSITIVE_INFINITY : Double.NaN;
    } else {
      int binade = Math.max((int) (magnitude >>> fractionBits) - 1, 0);
      double significand = (double) (magnitude - ((long) binade << fractionBits));
      value = Math.scalb(significand, binade + minExponent - fractionBits);
    }
    return (bits & signBit) == 0 ? value : -value;
  }

  /** Rounds to nearest, ties to even. */
  public long encode(double value) {
    return encode(value, Rounding.NEAREST_EVEN);
  }

  /** Rounds to this format. Only F64 keeps a NaN's payload; formats with no infinity saturate. */
  public long encode(double value, Rounding rounding) {
    if (this == F64) {
      return Double.doubleToRawLongBits(value);
    }
    if (Double.isNaN(value)) {
      return nan();
    }
    if (this == F32 && rounding == Rounding.NEAREST_EVEN) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    }
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    long sign = negative ? signBit : 0;
    if (Double.isInfinite(value)) {
      return sign | infinity;
    }
    int exponent = Math.max(Math.getExponent(value), minExponent);
    long significand =
        (long) Math.abs(rounding.toIntegral(Math.scalb(value, fractionBits - exponent)));
    // The significand's leading one, and any carry out of it, add to the exponent field.
    long magnitude = ((long) (exponent - minExponent) << fractionBits) + significand;
    if (magnitude > maxFinite) {
      return sign | (rounding.truncates(negative) ? maxFinite : infinity);
    }
    return sign | magnitude;
  }
}
