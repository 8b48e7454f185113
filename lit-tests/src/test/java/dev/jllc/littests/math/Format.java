package dev.jllc.littests.math;

import java.util.Random;

/** The formats of the math library. Their values are held in doubles. */
enum Format {
  FLOAT("float", Float.SIZE, Float.MIN_VALUE, Float.MIN_NORMAL, Float.MAX_VALUE),
  DOUBLE("double", Double.SIZE, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE);

  final String type;
  final int bits;
  final double smallest;
  final double smallestNormal;
  final double largest;

  Format(String type, int bits, double smallest, double smallestNormal, double largest) {
    this.type = type;
    this.bits = bits;
    this.smallest = smallest;
    this.smallestNormal = smallestNormal;
    this.largest = largest;
  }

  double round(double value) {
    return this == FLOAT ? (float) value : value;
  }

  double ulp(double value) {
    return this == FLOAT ? Math.ulp((float) value) : Math.ulp(value);
  }

  /** Any encoding, so that every exponent is as likely as any other. */
  double anyValue(Random random) {
    return this == FLOAT
        ? Float.intBitsToFloat(random.nextInt())
        : Double.longBitsToDouble(random.nextLong());
  }

  /** Of all values, the one that is nearest to a multiple of pi/2. */
  double hardestToReduce() {
    return this == FLOAT ? 0x1.f37c8ap95 : 0x1.6ac5b262ca1ffp849;
  }
}
