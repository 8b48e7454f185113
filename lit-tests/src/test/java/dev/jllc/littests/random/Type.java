package dev.jllc.littests.random;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Locale;
import java.util.function.IntFunction;

/** A scalar or vector type. A value of it is one unsigned number, with lane 0 in the low bits. */
record Type(String scalarName, int laneBits, int lanes) {
  static final Type I1 = integer(1);
  static final Type I8 = integer(8);
  static final Type I32 = integer(32);
  static final Type I64 = integer(64);
  static final Type GENERIC_POINTER = new Type("ptr", 64, 1);

  static Type integer(int bits) {
    return new Type("i" + bits, bits, 1);
  }

  static Type pointer(int space) {
    return new Type("ptr addrspace(" + space + ")", 64, 1);
  }

  Type withLanes(int count) {
    return new Type(scalarName, laneBits, count);
  }

  Type scalar() {
    return withLanes(1);
  }

  boolean isInteger() {
    return scalarName.startsWith("i");
  }

  boolean isPointer() {
    return scalarName.startsWith("ptr");
  }

  boolean isFloat() {
    return !isInteger() && !isPointer();
  }

  FloatFormat format() {
    return FloatFormat.valueOf(scalarName.toUpperCase(Locale.ROOT));
  }

  int bits() {
    return laneBits * lanes;
  }

  /** The low bits of any number, as one lane. */
  BigInteger wrap(BigInteger number) {
    return number.mod(ONE.shiftLeft(laneBits));
  }

  /** What a lane means as a signed or as an unsigned number. */
  BigInteger number(BigInteger lane, boolean signed) {
    return signed && lane.testBit(laneBits - 1) ? lane.subtract(ONE.shiftLeft(laneBits)) : lane;
  }

  BigInteger signed(BigInteger lane) {
    return number(lane, true);
  }

  /** The number nearest to the given one that a lane can hold. */
  BigInteger clamp(BigInteger number, boolean signed) {
    BigInteger limit = ONE.shiftLeft(signed ? laneBits - 1 : laneBits);
    return number.min(limit.subtract(ONE)).max(signed ? limit.negate() : ZERO);
  }

  boolean holds(BigInteger number, boolean signed) {
    return clamp(number, signed).equals(number);
  }

  BigInteger pack(IntFunction<BigInteger> lane) {
    BigInteger bits = ZERO;
    for (int i = 0; i < lanes; i++) {
      bits = bits.or(wrap(lane.apply(i)).shiftLeft(i * laneBits));
    }
    return bits;
  }

  /** As in the name of an overloaded intrinsic. */
  String suffix() {
    String scalar =
        isFloat() ? (format() == FloatFormat.BFLOAT ? "bf" : "f") + laneBits : scalarName;
    return lanes == 1 ? scalar : "v" + lanes + scalar;
  }

  @Override
  public String toString() {
    return lanes == 1 ? scalarName : "<" + lanes + " x " + scalarName + ">";
  }
}
