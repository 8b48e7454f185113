package dev.jllc.littests.random;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random choices, weighted towards the types and the numbers at which compilers go wrong. */
final class Dice {
  private static final List<Integer> USUAL_WIDTHS =
      List.of(1, 8, 8, 16, 16, 32, 32, 32, 32, 64, 64);
  private static final List<Integer> ODD_WIDTHS =
      List.of(2, 4, 7, 13, 24, 33, 48, 65, 96, 128, 128);
  private static final List<Double> REALS =
      List.of(
          0.0,
          0.0,
          1.0,
          1.0,
          0.5,
          2.0,
          3.0,
          0.1,
          2.5,
          255.5,
          65504.0,
          0x1p-24,
          0x1p-149,
          0x1p31,
          0x1p32,
          0x1p63,
          0x1p127,
          Double.MIN_VALUE,
          Double.POSITIVE_INFINITY,
          Double.NaN);

  private final Random random;

  /** Each program keeps to a few types, so that its values meet. */
  private final List<Type> palette;

  Dice(long seed) {
    random = new Random(seed);
    palette = Stream.generate(this::anyType).limit(between(1, 4)).toList();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  <T> T among(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  @SafeVarargs
  final <T> T of(T... choices) {
    return choices[below(choices.length)];
  }

  /** Favours the end of the list. */
  <T> T amongRecent(List<T> choices) {
    return among(
        oneIn(3) ? choices : choices.subList(Math.max(0, choices.size() - 3), choices.size()));
  }

  Promise promise(String flag) {
    return new Promise(flag, !oneIn(3));
  }

  Type type() {
    return oneIn(6) ? anyType() : among(palette);
  }

  private Type anyType() {
    Type scalar = oneIn(6) ? of(FloatFormat.values()).type() : anyInteger();
    return oneIn(5) && scalar.bits() <= 64 ? scalar.withLanes(of(2, 2, 3, 4, 4, 8)) : scalar;
  }

  private Type anyInteger() {
    return Type.integer(among(oneIn(7) ? ODD_WIDTHS : USUAL_WIDTHS));
  }

  Type integerType() {
    Type type = type();
    return type.isInteger() ? type.scalar() : anyInteger();
  }

  Type floatType() {
    Type type = type();
    return type.isFloat() ? type.scalar() : of(FloatFormat.values()).type();
  }

  /** A type that leaves no padding bits in memory. */
  Type storableType() {
    Type type = type();
    return type.laneBits() % 8 == 0 && type.bits() <= 256 ? type : of(Type.I8, Type.I32);
  }

  Value constant(Type type) {
    BigInteger splat = lane(type);
    boolean isSplat = oneIn(2);
    return Value.constant(type, index -> isSplat ? splat : lane(type));
  }

  BigInteger lane(Type type) {
    if (type.isFloat()) {
      double magnitude = oneIn(3) ? 100 * random.nextDouble() : among(REALS);
      return type.format().encode(oneIn(3) ? -magnitude : magnitude);
    }
    int bits = type.laneBits();
    BigInteger nudge = BigInteger.valueOf(between(-1, 1));
    return type.wrap(
        switch (below(8)) {
          case 0 -> nudge;
          case 1, 2 -> BigInteger.valueOf(between(-4, 16));
          case 3 -> ONE.shiftLeft(below(bits)).add(nudge);
          case 4 -> ONE.shiftLeft(below(bits)).negate();
          case 5 -> ONE.shiftLeft(of(bits, bits, 8, 9, 16, 17, 32, 33) - 1).add(nudge);
          case 6 -> BigInteger.valueOf(of(0xff, 0xffff)).shiftLeft(8 * below(1 + bits / 8));
          default -> new BigInteger(between(1, bits), random);
        });
  }

  /** Bytes that read as awkward values of the program's types. */
  byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    for (int at = 0; at < count; ) {
      Type type = storableType().scalar();
      BigInteger lane = lane(type);
      for (int bit = 0; bit < type.bits() && at < count; bit += 8) {
        bytes[at++] = lane.shiftRight(bit).byteValue();
      }
    }
    return bytes;
  }
}
