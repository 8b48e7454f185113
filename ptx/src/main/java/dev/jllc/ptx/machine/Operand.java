package dev.jllc.ptx.machine;

import org.jspecify.annotations.Nullable;

/** What fills a hole of a {@link Template}. */
public abstract sealed class Operand
    permits Register, Operand.Immediate, Operand.Text, Operand.Address, Operand.Bracketed {
  Operand() {}

  public abstract void print(PtxText out);

  /** The register that the operand is, or mentions. */
  public final @Nullable Register register() {
    Operand inner = this instanceof Bracketed bracketed ? bracketed.address : this;
    inner = inner instanceof Address address ? address.base : inner;
    return inner instanceof Register register ? register : null;
  }

  /** An integer, printed in decimal. */
  public static final class Immediate extends Operand {
    private final long value;

    public Immediate(long value) {
      this.value = value;
    }

    public long value() {
      return value;
    }

    @Override
    public void print(PtxText out) {
      out.append(value);
    }
  }

  /** A symbol, a float literal or a modifier, printed as it is. */
  public static final class Text extends Operand {
    public static final Text EMPTY = new Text("");

    private final String text;

    public Text(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }

    @Override
    public void print(PtxText out) {
      out.append(text);
    }
  }

  /** What stands between the brackets of a memory operand. */
  public static final class Address extends Operand {
    private final Operand base;
    private final long offset;

    public Address(Operand base, long offset) {
      this.base = base;
      this.offset = offset;
    }

    public Operand base() {
      return base;
    }

    public long offset() {
      return offset;
    }

    @Override
    public void print(PtxText out) {
      base.print(out);
      if (offset != 0) {
        out.append('+').append(offset);
      }
    }
  }

  /** An address with its brackets, for a template that has none. */
  public static final class Bracketed extends Operand {
    private final Address address;

    public Bracketed(Address address) {
      this.address = address;
    }

    @Override
    public void print(PtxText out) {
      address.print(out.append('['));
      out.append(']');
    }
  }
}
