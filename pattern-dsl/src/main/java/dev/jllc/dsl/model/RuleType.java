package dev.jllc.dsl.model;

import dev.jllc.dsl.runtime.TypeCode;
import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Type;

/**
 * A scalar or vector type in a rule.
 *
 * @param lanes 0 for a scalar
 * @param paired whether this is two floats that PTX takes in one register, and not one by one
 */
public record RuleType(Type scalar, int lanes, boolean paired) {
  public static final RuleType VOID = of(Type.VOID);
  public static final RuleType I1 = of(Type.I1);
  public static final RuleType ANY_POINTER = of(Type.pointer(TypeCode.ANY_SPACE));

  public static RuleType of(Type scalar) {
    return new RuleType(scalar, 0, false);
  }

  public int code() {
    return scalar.shapeWith(lanes);
  }

  public int bits() {
    return scalar.bits() * Math.max(1, lanes);
  }

  public boolean isInteger() {
    return lanes == 0 && scalar.isInteger();
  }

  public boolean isPointer() {
    return lanes == 0 && scalar.isPointer();
  }

  /** Whether PTX takes it as a list of floats, however the target keeps them. */
  public boolean isFloatList() {
    return scalar == Type.FLOAT && lanes > 1 && !paired;
  }

  /** How many registers stand for it in PTX. */
  public int registers() {
    if (lanes == 0 || paired) {
      return scalar == Type.VOID ? 0 : 1;
    }
    int perRegister = scalar.bits() == 8 || scalar.bits() == 16 ? 32 / scalar.bits() : 1;
    return lanes % perRegister == 0 ? lanes / perRegister : lanes;
  }

  /** Whether every type that {@code other} stands for is one that this does. */
  public boolean includes(RuleType other) {
    return code() == other.code() || (equals(ANY_POINTER) && other.isPointer());
  }

  /** As PTX spells floats: f32, bf16, f16x2. */
  public String name() {
    return (scalar.isScalar() ? Intrinsic.suffix(scalar) : scalar.toString())
        + (lanes == 0 ? "" : "x" + lanes);
  }

  /** As LLVM spells it. */
  @Override
  public String toString() {
    if (equals(ANY_POINTER)) {
      return "ptr addrspace(N)";
    }
    return lanes == 0 ? scalar.toString() : "<" + lanes + " x " + scalar + ">";
  }
}
