package dev.jllc.ptx;

import dev.jllc.ir.Octet;

/** The kinds of PTX register. Floats and packed vectors live in the untyped ones. */
public enum RegisterClass {
  PREDICATE(1, "%p", ".pred"),
  B16(16, "%rs", ".b16"),
  B32(32, "%r", ".b32"),
  B64(64, "%rd", ".b64"),
  B128(128, "%rq", ".b128");

  private final int bits;
  private final String prefix;
  private final String type;
  private final long prefixOctet;
  private final int prefixBits;

  RegisterClass(int bits, String prefix, String type) {
    this.bits = bits;
    this.prefix = prefix;
    this.type = type;
    prefixOctet = Octet.of(prefix);
    prefixBits = Byte.SIZE * prefix.length();
  }

  /** The narrowest class that holds that many bits. */
  public static RegisterClass holding(long bits) {
    if (bits <= 16) {
      return bits == 1 ? PREDICATE : B16;
    }
    if (bits <= 32) {
      return B32;
    }
    return bits <= 64 ? B64 : B128;
  }

  public int bits() {
    return bits;
  }

  /** What a register's number follows. */
  public String prefix() {
    return prefix;
  }

  /** The prefix and then at most five digits, each as an {@link Octet}. */
  public long spell(long digits) {
    return digits << prefixBits | prefixOctet;
  }

  /** The type in {@code .reg} and {@code mov}, with its dot. */
  public String type() {
    return type;
  }
}
