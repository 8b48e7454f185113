package dev.jllc.ptx.machine;

import org.jspecify.annotations.Nullable;

/** What fills a hole of a {@link Template}. */
public sealed interface Operand
    permits Register, Operand.Immediate, Operand.Text, Operand.Address, Operand.Bracketed {
  void print(StringBuilder out);

  /** The register that the operand mentions. */
  default @Nullable Register register() {
    return null;
  }

  /** An integer, printed in decimal. */
  record Immediate(long value) implements Operand {
    @Override
    public void print(StringBuilder out) {
      out.append(value);
    }
  }

  /** A symbol, a float literal or a modifier, printed as it is. */
  record Text(String text) implements Operand {
    public static final Text EMPTY = new Text("");

    @Override
    public void print(StringBuilder out) {
      out.append(text);
    }
  }

  /** What stands between the brackets of a memory operand. */
  record Address(Operand base, long offset) implements Operand {
    @Override
    public void print(StringBuilder out) {
      base.print(out);
      if (offset != 0) {
        out.append('+').append(offset);
      }
    }

    @Override
    public @Nullable Register register() {
      return base.register();
    }
  }

  /** An address with its brackets, for a template that has none. */
  record Bracketed(Address address) implements Operand {
    @Override
    public void print(StringBuilder out) {
      address.print(out.append('['));
      out.append(']');
    }

    @Override
    public @Nullable Register register() {
      return address.register();
    }
  }
}
