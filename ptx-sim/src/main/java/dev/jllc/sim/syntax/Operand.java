package dev.jllc.sim.syntax;

import dev.jllc.sim.numeric.FloatFormat;
import java.util.List;

/** An operand, or an element of an initialiser, with its constant expressions folded. */
public sealed interface Operand {
  /** An integer constant. */
  record Int(long value, boolean unsigned) implements Operand {}

  /** A floating-point constant: the bits of an f32 when written as {@code 0f…}, else of an f64. */
  record Real(long bits, FloatFormat format) implements Operand {
    double value() {
      return format.decode(bits);
    }

    /** The bits that this constant has as a {@code type}. */
    public long as(Type type) {
      FloatFormat ofBits = type.bits() == 32 ? FloatFormat.F32 : format;
      FloatFormat wanted = type.isFloat() ? type.format() : ofBits;
      return wanted == format ? bits : wanted.encode(value());
    }
  }

  /**
   * A register, variable, function or label.
   *
   * @param selector the {@code x} of {@code %tid.x}, or empty
   * @param offset the 8 of {@code table+8}
   */
  record Name(String text, String selector, long offset) implements Operand {
    Name plus(long bytes) {
      return new Name(text, selector, offset + bytes);
    }
  }

  /** {@code table[2]}. */
  record Element(Name array, long index) implements Operand {}

  /** {@code !p}. */
  record Not(Name predicate) implements Operand {}

  /** {@code d|p}. */
  record Pair(Operand first, Operand second) implements Operand {}

  /** A list in braces, or one of a call's lists in parentheses. */
  record Group(List<Operand> elements) implements Operand {}

  /** {@code [a]}; only texture and tensor instructions have more than one part. */
  record Bracketed(List<Operand> parts) implements Operand {}

  /** {@code generic(x)+8} in an initialiser. */
  record Generic(Name variable) implements Operand {}

  /** {@code 0xFF00(x)} in an initialiser: one byte of an address. */
  record Masked(long mask, Operand value) implements Operand {}
}
