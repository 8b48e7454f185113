package dev.jllc.littests.math;

import java.util.Random;
import java.util.stream.DoubleStream;

/**
 * Pairs of arguments for one function: all pairs of special values, and then seeded random ones.
 */
final class Arguments {
  /** Of all floats from 1/4 to 2^18, the one where the library's tan is furthest off. */
  private static final double WORST_FOR_TAN = 0x1.b08d4ap16;

  final double[] xs;
  final double[] ys;

  private final Format format;
  private final Random random = new Random(1);

  Arguments(MathFunction function, Format format, int samples) {
    this.format = format;
    double[] special = specialValues();
    int fixed = special.length * (function.isBinary() ? special.length : 1);
    xs = new double[fixed + samples];
    ys = new double[xs.length];
    for (int i = 0; i < xs.length; i++) {
      xs[i] = i < fixed ? special[i % special.length] : sample();
      ys[i] = i < fixed ? special[i / special.length] : sample();
      if (i >= fixed && i % 2 == 0 && function.name().equals("pow")) {
        // Few random pairs have a finite power, and fewer one near the ends of the range.
        xs[i] = Math.abs(xs[i]);
        ys[i] = format.round(within(StrictMath.log(format.smallest)) / StrictMath.log(xs[i]));
      }
    }
  }

  private double[] specialValues() {
    return DoubleStream.of(
            0,
            0.5,
            1,
            2,
            3,
            format.smallest,
            format.smallestNormal - format.smallest,
            format.smallestNormal,
            format.hardestToReduce(),
            WORST_FOR_TAN,
            format.largest,
            Double.POSITIVE_INFINITY,
            Double.NaN)
        .flatMap(value -> DoubleStream.of(value, -value))
        .toArray();
  }

  private double sample() {
    return format.round(
        switch (random.nextInt(8)) {
          case 0 -> format.anyValue(random);
          case 1 -> within(1);
          case 2 -> within(4);
          case 3 -> within(StrictMath.log(format.smallest));
          case 4 -> within(Math.scalb(1.0, random.nextInt(34)));
          case 5 -> 1 + within(Math.scalb(1.0, -random.nextInt(format.bits)));
          case 6 -> Math.PI / 4 * (random.nextInt() >> random.nextInt(Integer.SIZE));
          default -> Math.rint(within(30));
        });
  }

  private double within(double limit) {
    return random.nextDouble() * (random.nextBoolean() ? limit : -limit);
  }
}
