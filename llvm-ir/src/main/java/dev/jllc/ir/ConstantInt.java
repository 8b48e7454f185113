package dev.jllc.ir;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An integer constant of any width. */
public final class ConstantInt extends Constant {
  private final long low;
  private final @Nullable BigInteger wide;
  @Nullable ConstantInt nextInBucket;

  ConstantInt(Type type, long low, @Nullable BigInteger wide) {
    super(type);
    this.low = low;
    this.wide = wide;
  }

  /** The value sign-extended, so {@code true} is -1; the low 64 bits of a wider one. */
  public long signed() {
    return low;
  }

  /** The value zero-extended; the low 64 bits of a wider one. */
  public long unsigned() {
    int bits = type().bits();
    return bits >= 64 ? low : low & ((1L << bits) - 1);
  }

  /** Whether {@link #signed} is the whole value. */
  public boolean fitsLong() {
    return wide == null;
  }

  public BigInteger bigSigned() {
    return wide != null ? wide : BigInteger.valueOf(low);
  }

  public BigInteger bigUnsigned() {
    BigInteger value = bigSigned();
    return value.signum() < 0 ? value.add(BigInteger.ONE.shiftLeft(type().bits())) : value;
  }

  @Override
  public boolean isZero() {
    return low == 0 && wide == null;
  }

  /** Whether the value, zero-extended, is less than {@code bound}, as an index must be. */
  public boolean isBelow(long bound) {
    return wide == null && Long.compareUnsigned(unsigned(), bound) < 0;
  }

  @Override
  public int hashCode() {
    return scatter(low + type().bits()) + Objects.hashCode(wide);
  }

  public boolean isAllOnes() {
    return low == -1 && wide == null;
  }

  public boolean isOne() {
    return unsigned() == 1 && wide == null;
  }
}
