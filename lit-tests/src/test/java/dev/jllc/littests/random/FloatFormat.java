package dev.jllc.littests.random;

import java.math.BigInteger;
import java.util.Locale;

/** Converts between Java's doubles and the bits of each floating-point type. */
enum FloatFormat {
  HALF(5, 10, "0xH%04X"),
  BFLOAT(8, 7, "0xR%04X"),
  FLOAT(8, 23, ""),
  DOUBLE(11, 52, "");

  private final int exponentBits;
  private final int fractionBits;
  private final int bias;
  private final String ownLiteral;

  FloatFormat(int exponentBits, int fractionBits, String ownLiteral) {
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
    this.ownLiteral = ownLiteral;
    bias = (1 << (exponentBits - 1)) - 1;
  }

  Type type() {
    return new Type(name().toLowerCase(Locale.ROOT), 1 + exponentBits + fractionBits, 1);
  }

  double decode(BigInteger bits) {
    int exponent = (int) (bits.longValue() >>> fractionBits) & ((1 << exponentBits) - 1);
    long fraction = bits.longValue() & ((1L << fractionBits) - 1);
    double magnitude;
    if (exponent == 2 * bias + 1) {
      magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    } else {
      long significand = exponent == 0 ? fraction : fraction | (1L << fractionBits);
      magnitude = Math.scalb((double) significand, Math.max(exponent, 1) - bias - fractionBits);
    }
    return bits.testBit(exponentBits + fractionBits) ? -magnitude : magnitude;
  }

  /** Rounds to nearest, and ties to even. */
  BigInteger encode(double value) {
    long infinity = (2L * bias + 1) << fractionBits;
    if (Double.isNaN(value)) {
      return BigInteger.valueOf(infinity | (1L << (fractionBits - 1)));
    }
    int exponent = Math.max(Math.getExponent(value), 1 - bias);
    long significand = (long) Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
    long magnitude =
        exponent > bias ? infinity : ((exponent + bias - 1L) << fractionBits) + significand;
    BigInteger bits = BigInteger.valueOf(magnitude);
    return Math.copySign(1, value) < 0 ? bits.setBit(exponentBits + fractionBits) : bits;
  }

  BigInteger encode(BigInteger number) {
    // The bits that a double has no room for leave a trace, so that there is only one rounding.
    BigInteger magnitude = number.abs();
    int lost = this == DOUBLE ? 0 : Math.max(0, magnitude.bitLength() - 50);
    BigInteger kept = magnitude.shiftRight(lost);
    kept = kept.shiftLeft(lost).equals(magnitude) ? kept : kept.setBit(0);
    return encode(number.signum() * Math.scalb(kept.doubleValue(), lost));
  }

  String literal(BigInteger bits) {
    return ownLiteral.isEmpty()
        ? String.format("0x%016X", Double.doubleToLongBits(decode(bits)))
        : String.format(ownLiteral, bits);
  }
}
