package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Warp;
import dev.jllc.sim.numeric.FloatArithmetic;
import dev.jllc.sim.numeric.FloatFormat;
import dev.jllc.sim.syntax.Type;
import java.util.Arrays;
import java.util.List;

/**
 * The arithmetic of {@code mma} and {@code wmma.mma}. Products of narrow floats are summed in a
 * double and rounded once; PTX leaves the order and the intermediate rounding open.
 */
final class MatrixProduct {
  private static final long TF32_BITS = 0xffff_e000L;

  private final Shape shape;
  private final int batches;
  private final Fragment d;
  private final Fragment a;
  private final Fragment b;
  private final Fragment c;
  private final FloatArithmetic doubles;
  private final boolean saturates;
  private final boolean xors;

  /** The fragments are D, A, B and C; each holds {@code batches} matrices, one after another. */
  MatrixProduct(Site site, Shape shape, int batches, List<Fragment> fragments) {
    this.shape = shape;
    this.batches = batches;
    d = fragments.get(0);
    a = fragments.get(1);
    b = fragments.get(2);
    c = fragments.get(3);
    doubles = FloatMode.arithmetic(site, FloatFormat.F64);
    saturates = !d.type().isFloat() && site.has("satfinite");
    xors = a.type() == Type.B1 && site.has("popc") && site.oneOf("xor", "and").equals("xor");
  }

  void run(Warp warp) {
    int m = shape.m();
    int n = shape.n();
    int k = shape.k();
    double[] left = values(a, warp, m * k);
    double[] right = values(b, warp, k * n);
    double[] addends = values(c, warp, m * n);
    long[] result = new long[addends.length];
    for (int row = 0; row < batches * m; row++) {
      int rightStart = row / m * k * n;
      for (int column = 0; column < n; column++) {
        double sum = addends[row * n + column];
        for (int i = 0; i < k; i++) {
          sum = accumulate(sum, left[row * k + i], right[rightStart + i * n + column]);
        }
        result[row * n + column] = encode(sum);
      }
    }
    d.scatter(warp, result);
  }

  private double accumulate(double sum, double x, double y) {
    if (d.type() == Type.F64) {
      return Double.longBitsToDouble(doubles.fusedMultiplyAdd(x, y, sum));
    }
    return sum + (xors ? Math.abs(x - y) : x * y);
  }

  private long encode(double sum) {
    if (d.type().isFloat()) {
      return d.type().format().encode(sum);
    }
    return saturates ? d.type().clamp((long) sum) : (long) sum;
  }

  private double[] values(Fragment fragment, Warp warp, int size) {
    Type type = fragment.type();
    long kept = type == Type.TF32 ? TF32_BITS : -1;
    long[] bits = fragment.gather(warp, batches * size);
    double[] values = new double[bits.length];
    Arrays.setAll(
        values, i -> type.isFloat() ? type.format().decode(bits[i] & kept) : (double) bits[i]);
    return values;
  }
}
