package dev.jllc.ir;

import java.util.List;

/** A value that is known before the program runs. {@link Constants} makes and interns them. */
public abstract sealed class Constant extends Value
    permits ConstantInt,
        ConstantFloat,
        ConstantFill,
        ConstantAggregate,
        ConstantBytes,
        ConstantExpression,
        GlobalValue,
        InlineAsm {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  Constant(Type type) {
    super(type);
  }

  /** Fibonacci hashing, twice, so that sums of hashes are as scattered as the hashes are. */
  static int scatter(long number) {
    long once = number * GOLDEN_RATIO;
    return (int) (((once ^ once >>> Integer.SIZE) * GOLDEN_RATIO) >>> Integer.SIZE);
  }

  /** The bits of a number, or of a vector of them, of at most 64. Undefined bits count as zero. */
  public final long bitPattern() {
    if (this instanceof ConstantInt integer) {
      return integer.unsigned();
    } else if (this instanceof ConstantFloat number) {
      return number.bits();
    } else if (this instanceof ConstantAggregate vector) {
      long bits = 0;
      for (int i = 0; i < vector.size(); i++) {
        bits |= vector.element(i).bitPattern() << (i * vector.type().element().bits());
      }
      return bits;
    } else if (this instanceof ConstantFill) {
      return 0;
    }
    throw new IllegalStateException("the bits of an address or an expression are not known");
  }

  /** Whether every bit is known to be zero. */
  public boolean isZero() {
    return false;
  }

  /** Whether this is {@code undef} or {@code poison}. */
  public boolean isUndefined() {
    return false;
  }

  /** The elements of an aggregate or the operands of an expression; none for any other constant. */
  public List<Constant> constituents() {
    return List.of();
  }

  /** Whether this is a global, or is made of constants among which there may be one. */
  public boolean mayMentionGlobals() {
    return this instanceof GlobalValue || this instanceof ConstantExpression;
  }
}
