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
  Constant(Type type) {
    super(type);
  }

  /** Fibonacci hashing, which scatters neighbouring numbers. */
  static int scatter(long number) {
    return (int) ((number * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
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
  public final boolean mayMentionGlobals() {
    return this instanceof GlobalValue
        || this instanceof ConstantAggregate
        || this instanceof ConstantExpression;
  }
}
