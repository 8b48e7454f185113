package dev.jllc.ir;

/** An array of {@code i8} that was written as a string. */
public final class ConstantBytes extends Constant {
  private final String bytes;

  ConstantBytes(Type type, String bytes) {
    super(type);
    this.bytes = bytes;
  }

  /** One {@code char} for each byte. */
  public String bytes() {
    return bytes;
  }
}
