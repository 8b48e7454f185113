package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Op;
import dev.jllc.sim.numeric.FloatArithmetic;
import dev.jllc.sim.numeric.FloatFormat;
import dev.jllc.sim.numeric.Rounding;
import dev.jllc.sim.syntax.Type;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** {@code cvt}. */
final class Conversions {
  private static final int TF32_PADDING = 13;
  private static final int UE8M0_BIAS = 127;
  private static final int UE8M0_NAN = 0xff;

  private Conversions() {}

  static Op decode(Site site) {
    Type to = site.type();
    Type from = site.type();
    if (site.has("pack")) {
      return packIntegers(site, to);
    }
    LongUnaryOperator convert = converter(site, to, from);
    if (to.lanes() == from.lanes()) {
      return site.unary(to, from, convert);
    }
    if (from != Type.F32) {
      throw site.unsupported();
    }
    return site.binary(
        to,
        from,
        from,
        (a, b) -> to.inLane(convert.applyAsLong(a), 1) | to.inLane(convert.applyAsLong(b), 0));
  }

  /** Converts one lane. Integer results are extended, since their register may be wider. */
  private static LongUnaryOperator converter(Site site, Type to, Type from) {
    if (from == Type.UE8M0X2 && to.isFloat()) {
      FloatArithmetic arithmetic = FloatMode.arithmetic(site, to.format());
      return a ->
          a == UE8M0_NAN
              ? to.format().nan()
              : arithmetic.multiply(1, Math.scalb(1.0, (int) a - UE8M0_BIAS));
    }
    if (!from.isFloat()) {
      return to.isFloat() ? integerToFloat(site, to, from) : integerToInteger(site, to, from);
    }
    if (to == Type.UE8M0X2) {
      return toPowerOfTwo(site, from.format());
    }
    return to.isFloat() ? floatToFloat(site, to, from) : floatToInteger(site, to, from);
  }

  private static LongUnaryOperator integerToInteger(Site site, Type to, Type from) {
    if (!site.has("sat")) {
      return to::extend;
    }
    return a -> a < 0 && !from.isSigned() ? to.max() : to.clamp(a);
  }

  private static LongUnaryOperator integerToFloat(Site site, Type to, Type from) {
    FloatArithmetic arithmetic = FloatMode.arithmetic(site, to.format());
    FloatMode mode = FloatMode.of(site, to.format());
    return a -> mode.finish(arithmetic.fromInteger(a, from.isSigned()));
  }

  private static LongUnaryOperator floatToInteger(Site site, Type to, Type from) {
    Rounding rounding = FloatMode.rounding(site, "i");
    if (rounding == null) {
      throw site.invalid(".rni, .rzi, .rmi or .rpi is missing");
    }
    FloatMode mode = FloatMode.of(site, from.format()); // Saturation is implied.
    long nan = from == Type.F64 || to.bits() == 64 ? to.extend(1L << (to.bits() - 1)) : 0;
    return a -> {
      double value = rounding.toIntegral(mode.read(a));
      if (Double.isNaN(value)) {
        return nan;
      }
      return to == Type.U64 && value >= 0x1p63
          ? (long) (value - 0x1p63) | Long.MIN_VALUE
          : to.clamp((long) value);
    };
  }

  private static LongUnaryOperator floatToFloat(Site site, Type to, Type from) {
    FloatFormat format = to == Type.TF32 ? FloatFormat.TF32 : to.format();
    int padding = to == Type.TF32 ? TF32_PADDING : 0;
    Rounding integral = FloatMode.rounding(site, "i");
    Rounding rounding = FloatMode.arithmetic(site, format).rounding();
    boolean finite = site.has("satfinite");
    // Here .ftz applies only to the side that is an f32.
    boolean flushes = site.has("ftz");
    var input = new FloatMode(from.format(), flushes && from == Type.F32, false, false);
    var output =
        new FloatMode(format, flushes && to == Type.F32, site.has("sat"), site.has("relu"));
    return a -> {
      double value = input.read(a);
      long bits = format.encode(integral == null ? value : integral.toIntegral(value), rounding);
      return output.finish(finite ? format.clampToFinite(bits) : bits) << padding;
    };
  }

  private static LongUnaryOperator toPowerOfTwo(Site site, FloatFormat from) {
    boolean up = site.oneOf("rz", "rp").equals("rp");
    int most = site.has("satfinite") ? UE8M0_NAN - 1 : UE8M0_NAN;
    return a -> {
      double value = Math.abs(from.decode(a));
      if (Double.isNaN(value)) {
        return UE8M0_NAN;
      }
      int exponent = up ? Math.getExponent(Math.nextDown(value)) + 1 : Math.getExponent(value);
      return Math.max(0, Math.min(most, exponent + UE8M0_BIAS));
    };
  }

  /** {@code cvt.pack}: two saturated values, below what fits of a third operand. */
  private static Op packIntegers(Site site, Type to) {
    if (!site.has("sat")) {
      throw site.invalid(".sat is missing");
    }
    LongBinaryOperator pack = (a, b) -> to.inLane(to.clamp(a), 1) | to.inLane(to.clamp(b), 0);
    return site.has("b32")
        ? site.ternary(Type.S32, (a, b, c) -> pack.applyAsLong(a, b) | c << (2 * to.bits()))
        : site.binary(Type.S32, pack);
  }
}
