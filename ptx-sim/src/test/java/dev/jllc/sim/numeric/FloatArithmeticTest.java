package dev.jllc.sim.numeric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FloatArithmeticTest {
  private static final int SAMPLES = 2000;

  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource(names = {"F16", "BF16", "E5M2", "E4M3", "E3M2", "E2M3", "E2M1"})
  void everyNumberSurvivesDecodingAndEncoding(FloatFormat format) {
    for (long bits = 0; bits < 2 * format.signBit(); bits++) {
      long expected = format.isNan(bits) ? format.nan() : bits;
      assertEquals(expected, format.encode(format.decode(bits), Rounding.UP));
    }
  }

  @Test
  void singlePrecisionAgreesWithJava() {
    var arithmetic = new FloatArithmetic(FloatFormat.F32, Rounding.NEAREST_EVEN);
    for (int i = 0; i < SAMPLES; i++) {
      float a = (float) next(FloatFormat.F32);
      float b = (float) next(FloatFormat.F32);
      float c = (float) next(FloatFormat.F32);
      long integer = random.nextLong();
      assertEquals(
          Math.fma(a, b, c), Float.intBitsToFloat((int) arithmetic.fusedMultiplyAdd(a, b, c)));
      assertEquals(
          (float) integer, Float.intBitsToFloat((int) arithmetic.fromInteger(integer, true)));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"F64", "F32", "BF16"})
  void directedRoundingsEncloseTheExactResultTightly(FloatFormat format) {
    for (int i = 0; i < SAMPLES; i++) {
      double a = next(format);
      double b = next(format);
      double c = next(format);
      BigDecimal product = new BigDecimal(a).multiply(new BigDecimal(b));
      assertEncloses(format, new BigDecimal(a).add(new BigDecimal(b)), f -> f.add(a, b));
      assertEncloses(format, product, f -> f.multiply(a, b));
      assertEncloses(format, product.add(new BigDecimal(c)), f -> f.fusedMultiplyAdd(a, b, c));
      BigDecimal quotient = new BigDecimal(a).divide(new BigDecimal(b), new MathContext(200));
      assertEncloses(format, quotient, f -> f.divide(a, b));
    }
  }

  private static void assertEncloses(
      FloatFormat format, BigDecimal exact, ToLongFunction<FloatArithmetic> operation) {
    long down = operation.applyAsLong(new FloatArithmetic(format, Rounding.DOWN));
    long up = operation.applyAsLong(new FloatArithmetic(format, Rounding.UP));
    int below = new BigDecimal(format.decode(down)).compareTo(exact);
    int above = new BigDecimal(format.decode(up)).compareTo(exact);
    assertTrue((below == 0 && above == 0) || (below < 0 && above > 0 && Math.abs(up - down) == 1));
    long truncated = operation.applyAsLong(new FloatArithmetic(format, Rounding.TOWARD_ZERO));
    assertEquals(exact.signum() > 0 ? down : up, truncated);
  }

  private double next(FloatFormat format) {
    return format.decode(format.encode(Math.scalb(random.nextGaussian(), random.nextInt(80) - 40)));
  }
}
