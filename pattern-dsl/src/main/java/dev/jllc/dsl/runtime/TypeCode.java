package dev.jllc.dsl.runtime;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Type;

/** Scalar and vector types as ints, which unlike {@link Type}s are the same in every module. */
public final class TypeCode {
  /** In a rule, a pointer into this space stands for a pointer into any. */
  public static final int ANY_SPACE = 128;

  private static final int FIELD_BITS = 12;
  private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
  private static final int ANY_POINTER = of(Type.pointer(ANY_SPACE), 0);

  private TypeCode() {}

  /** The code of a vector, or with no lanes that of the scalar itself. */
  public static int of(Type scalar, int lanes) {
    int detail = scalar.isPointer() ? scalar.addressSpace() : scalar.bits();
    return (Math.min(lanes, FIELD_MASK) << FIELD_BITS | Math.min(detail, FIELD_MASK)) << 4
        | scalar.kind().ordinal();
  }

  static int of(Type type) {
    return type.isVector() ? of(type.element(), type.lanes()) : of(type, 0);
  }

  /** To an ordinary instruction's rule, a pointer is an integer of its width. */
  static int inRegister(Type type, DataLayout layout) {
    return of(type.isPointer() ? layout.indexType(type) : type);
  }

  static boolean admits(int code, Type type) {
    return code == of(type) || (code == ANY_POINTER && type.isPointer());
  }
}
