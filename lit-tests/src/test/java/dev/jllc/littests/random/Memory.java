package dev.jllc.littests.random;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The program's memory in Java. An address names an object and an offset in it. */
final class Memory {
  static final int ALIGNMENT = 16;

  /** Objects lie this far apart, so that an address tells which of them it is near. */
  private static final int SPACING = 1 << 13;

  private final List<byte[]> objects = new ArrayList<>();

  /** Makes the pointer point to a new object. */
  Value allocate(Value pointer, int size) {
    pointer.bits = BigInteger.valueOf((long) SPACING * objects.size());
    objects.add(new byte[size]);
    return pointer.withRoom(size);
  }

  /** The object that a pointer is within; a live array. */
  byte[] objectAt(Value pointer) {
    return objects.get(pointer.bits.intValueExact() / SPACING);
  }

  boolean isWithinOneObject(BigInteger a, BigInteger b) {
    BigInteger spacing = BigInteger.valueOf(SPACING);
    BigInteger object = a.divide(spacing);
    return a.signum() >= 0
        && b.signum() >= 0
        && object.equals(b.divide(spacing))
        && object.compareTo(BigInteger.valueOf(objects.size())) < 0
        && a.max(b).mod(spacing).intValue() <= objects.get(object.intValue()).length;
  }

  BigInteger read(Value pointer, int size) {
    BigInteger bits = ZERO;
    for (int i = size - 1; i >= 0; i--) {
      bits =
          bits.shiftLeft(8).or(BigInteger.valueOf(objectAt(pointer)[offsetOf(pointer) + i] & 0xff));
    }
    return bits;
  }

  void write(Value pointer, int size, BigInteger bits) {
    for (int i = 0; i < size; i++) {
      objectAt(pointer)[offsetOf(pointer) + i] = bits.shiftRight(8 * i).byteValue();
    }
  }

  private static int offsetOf(Value pointer) {
    return pointer.bits.intValueExact() % SPACING;
  }
}
