package dev.jllc.ptx.machine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jllc.ir.Octet;
import java.util.Arrays;

/** Text in the making, a byte for each character. Short pieces are written eight bytes at once. */
public final class PtxText {
  /** The JVM's own limit on an array lies a little above. */
  private static final int LONGEST = Integer.MAX_VALUE - 16;

  private byte[] bytes;
  private int length;

  public PtxText(int expectedLength) {
    bytes = new byte[expectedLength];
  }

  public int length() {
    return length;
  }

  /** Takes back what was appended after there were that many characters. */
  public void truncate(int shorter) {
    length = shorter;
  }

  public PtxText append(char c) {
    reserve(1);
    bytes[length++] = (byte) c;
    return this;
  }

  @SuppressWarnings("deprecation") // It drops each character's upper byte, which is zero here.
  public PtxText append(String text) {
    reserve(text.length());
    text.getBytes(0, text.length(), bytes, length);
    length += text.length();
    return this;
  }

  /** In decimal. */
  public PtxText append(long number) {
    if (number < 0 || number >= Digits.LIMIT) {
      return append(Long.toString(number));
    }
    long digits = Digits.of((int) number);
    append(digits, Digits.count(digits));
    return this;
  }

  /** Appends again what lies between two earlier lengths. */
  public void repeat(int start, int end) {
    reserve(end - start);
    System.arraycopy(bytes, start, bytes, length, end - start);
    length += end - start;
  }

  /** Whether two stretches are the same. */
  public boolean matches(int start, int end, int otherStart, int otherEnd) {
    return Arrays.equals(bytes, start, end, bytes, otherStart, otherEnd);
  }

  /** The first {@code count} bytes of an {@link Octet}. */
  void append(long octet, int count) {
    reserve(Octet.SIZE);
    Octet.write(bytes, length, octet);
    length += count;
  }

  /** A stretch of an array that has eight bytes to spare after it. */
  void append(byte[] padded, int start, int end) {
    reserve(end - start + Octet.SIZE);
    byte[] out = bytes;
    int shift = length - start;
    int at = start;
    do {
      Octet.write(out, at + shift, Octet.read(padded, at));
      at += Octet.SIZE;
    } while (at < end);
    length = end + shift;
  }

  /** A copy with eight bytes to spare. */
  byte[] padded() {
    return Arrays.copyOf(bytes, length + Octet.SIZE);
  }

  private void reserve(int more) {
    if (more > bytes.length - length) {
      grow(more);
    }
  }

  private void grow(int more) {
    if (more > LONGEST - length) {
      throw new OutOfMemoryError("the PTX is too long");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(LONGEST, 2L * length + more));
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, ISO_8859_1);
  }
}
