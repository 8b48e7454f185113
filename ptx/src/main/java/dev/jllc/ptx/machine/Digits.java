package dev.jllc.ptx.machine;

import dev.jllc.ir.Octet;

/** The decimal digits of a small number, as an {@link Octet}. */
final class Digits {
  /** The numbers below this have at most eight digits. */
  static final int LIMIT = 100_000_000;

  private Digits() {}

  static long of(int number) {
    long digits = 0;
    int rest = number;
    do {
      digits = digits << Byte.SIZE | ('0' + rest % 10);
      rest /= 10;
    } while (rest != 0);
    return digits;
  }

  static int count(long digits) {
    return Octet.SIZE - (Long.numberOfLeadingZeros(digits) >>> 3);
  }
}
