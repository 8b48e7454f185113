package dev.jllc.dsl.runtime;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Type;

/** Rules know types by their {@link Type#shape}, which is the same in every module. */
public final class TypeCode {
  /** In a rule, a pointer into this space stands for a pointer into any. */
  public static final int ANY_SPACE = 128;

  private static final int ANY_POINTER = Type.pointer(ANY_SPACE).shape();

  private TypeCode() {}

  /** To an ordinary instruction's rule, a pointer is an integer of its width. */
  static int inRegister(Type type, DataLayout layout) {
    return (type.isPointer() ? layout.indexType(type) : type).shape();
  }

  static boolean admits(int code, Type type) {
    return code == type.shape() || (code == ANY_POINTER && type.isPointer());
  }
}
