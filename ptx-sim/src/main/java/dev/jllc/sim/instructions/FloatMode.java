package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import dev.jllc.sim.numeric.FloatArithmetic;
import dev.jllc.sim.numeric.FloatFormat;
import dev.jllc.sim.numeric.Rounding;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction's {@code .ftz}, {@code .sat} and {@code .relu} do to values of one format.
 */
record FloatMode(FloatFormat format, boolean flushes, boolean saturates, boolean rectifies) {
  /** Takes those modifiers. */
  static FloatMode of(Site site, FloatFormat format) {
    return new FloatMode(format, site.has("ftz"), site.has("sat"), site.has("relu"));
  }

  /** Takes {@code .rn} or its kin with {@code suffix} appended, if there is one. */
  static @Nullable Rounding rounding(Site site, String suffix) {
    Map<String, Rounding> spellings =
        Map.of(
            "rn" + suffix, Rounding.NEAREST_EVEN,
            "rna" + suffix, Rounding.NEAREST_AWAY,
            "rz" + suffix, Rounding.TOWARD_ZERO,
            "rm" + suffix, Rounding.DOWN,
            "rp" + suffix, Rounding.UP);
    return site.take(spellings::get);
  }

  /** Takes the rounding modifier, whose absence means to nearest. */
  static FloatArithmetic arithmetic(Site site, FloatFormat format) {
    return new FloatArithmetic(
        format, Objects.requireNonNullElse(rounding(site, ""), Rounding.NEAREST_EVEN));
  }

  /** The value of an operand. */
  double read(long bits) {
    return format.decode(flush(bits));
  }

  long flush(long bits) {
    return flushes ? format.flush(bits) : bits;
  }

  /** What is stored of a rounded result. */
  long finish(long bits) {
    if (saturates) {
      double value = read(bits);
      if (value >= 1) {
        return format.one();
      }
      return value > 0 ? bits : 0;
    }
    boolean clamped = rectifies && (bits & format.signBit()) != 0 && !format.isNan(bits);
    return clamped ? 0 : flush(bits);
  }
}
