package dev.jllc.ir;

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

  /** Whether every bit is known to be zero. */
  public boolean isZero() {
    return false;
  }

  /** Whether this is {@code undef} or {@code poison}. */
  public boolean isUndefined() {
    return false;
  }
}
