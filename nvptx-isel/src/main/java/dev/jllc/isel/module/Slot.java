package dev.jllc.isel.module;

import dev.jllc.ir.Type;

/**
 * How one parameter or result is passed: a {@code .param} variable.
 *
 * @param type the value's type; for {@code byval}, that of the memory which is copied
 * @param size in bytes; an empty slot is left out of the signature
 * @param isArray whether it is declared as bytes, and not as one scalar
 */
public record Slot(
    Type type, long size, long alignment, boolean isArray, boolean isByval, boolean signExtends) {
  /** The declaration in a device function, a call or a prototype. */
  public String declare(String name) {
    return isArray
        ? ".param .align " + alignment + " .b8 " + name + "[" + size + "]"
        : ".param .b" + 8 * size + " " + name;
  }
}
