package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatBitsTest {
  private static final int SIGN_OF_16_BITS = 0x8000;

  @Property(seed = "1")
  void floatsAgreeWithJava(@ForAll int bits, @ForAll int bitsBelow) {
    float value = Float.intBitsToFloat(bits);
    assertEquals(value, FloatBits.decode(Type.FLOAT, Integer.toUnsignedLong(bits)));

    double near = value + Math.scalb((double) bitsBelow, -Integer.SIZE) * Math.ulp(value);
    assertEquals((float) near, Float.intBitsToFloat((int) FloatBits.encode(Type.FLOAT, near)));
  }

  @ParameterizedTest
  @CsvSource({
    "0x3C00, 1",
    "0xC000, -2",
    "0x7BFF, 65504",
    "0x0001, 0x1p-24",
    "0x0400, 0x1p-14",
    "0x8000, -0",
    "0x7C00, Infinity"
  })
  void decodesHalves(long bits, double value) {
    assertEquals(value, FloatBits.decode(Type.HALF, bits));
  }

  @Test
  void every16BitPatternSurvivesWideningNansIncluded() {
    for (Type type : List.of(Type.HALF, Type.BFLOAT)) {
      for (long bits = 0; bits <= 0xFFFF; bits++) {
        assertEquals(bits, FloatBits.narrow(type, FloatBits.widen(type, bits)));
      }
    }
  }

  @Test
  void roundsToTheNearerNeighbourAndTiesToTheEvenOne() {
    for (Type type : List.of(Type.HALF, Type.BFLOAT)) {
      for (long below = 0; Double.isFinite(FloatBits.decode(type, below + 1)); below++) {
        double middle = (FloatBits.decode(type, below) + FloatBits.decode(type, below + 1)) / 2;
        assertEquals(below, FloatBits.encode(type, Math.nextDown(middle)));
        assertEquals(below + below % 2, FloatBits.encode(type, middle));
        assertEquals(SIGN_OF_16_BITS | (below + 1), FloatBits.encode(type, -Math.nextUp(middle)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"65519.99, 0x7BFF", "65520, 0x7C00", "1e300, 0x7C00", "1e-320, 0"})
  void overflowsAndUnderflows(double value, long bits) {
    assertEquals(bits, FloatBits.encode(Type.HALF, value));
  }

  @Test
  void aNanWhosePayloadIsCutOffStaysANan() {
    assertEquals(0x7E00, FloatBits.narrow(Type.HALF, 0x7FF0_0000_0000_0001L));
  }
}
