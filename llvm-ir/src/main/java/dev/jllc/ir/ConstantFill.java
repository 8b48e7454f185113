package dev.jllc.ir;

/** A constant that is the same throughout. A zero integer or float is never one of these. */
public final class ConstantFill extends Constant {
  /** {@code ZERO} is spelt {@code null}, {@code none} or {@code zeroinitializer}, by type. */
  public enum Kind {
    ZERO,
    UNDEF,
    POISON
  }

  private final Kind kind;

  ConstantFill(Type type, Kind kind) {
    super(type);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public boolean isZero() {
    return kind == Kind.ZERO;
  }

  @Override
  public boolean isUndefined() {
    return kind != Kind.ZERO;
  }
}
