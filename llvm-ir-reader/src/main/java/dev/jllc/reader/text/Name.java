package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jllc.ir.Octet;

/** A run of bytes that may be looked up in a {@link NameTable}. The lexer reuses one for all. */
final class Name {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  byte[] bytes;
  int start;
  int length;

  /**
   * Under eight bytes, those bytes and their number; for more, a negative hash. Either ends in the
   * last two bytes.
   */
  long key;

  Name(byte[] bytes) {
    this.bytes = bytes;
  }

  static Name of(String text) {
    Name name = new Name(text.getBytes(ISO_8859_1));
    name.cover(0, text.length());
    return name;
  }

  /** Becomes that stretch of the bytes. */
  void cover(int from, int count) {
    start = from;
    length = count;
    key = count < Octet.SIZE ? shortKey(Octet.read(bytes, from), count) : longKey();
  }

  /** Becomes the bytes from {@code from} on that need no quotes, and returns where they end. */
  int coverBareRun(int from) {
    long octet = Octet.read(bytes, from);
    start = from;
    length = Characters.nameLength(octet);
    key = length < Octet.SIZE ? shortKey(octet, length) : extendLongRun();
    return from + length;
  }

  private long extendLongRun() {
    for (int more = Octet.SIZE; more == Octet.SIZE; length += more) {
      more = Characters.nameLength(Octet.read(bytes, start + length));
    }
    return longKey();
  }

  private static long shortKey(long octet, int count) {
    long lastLowest = Long.reverseBytes(octet) >>> 1 >>> (Long.SIZE - 1 - count * Byte.SIZE);
    return lastLowest | (long) count << (Long.SIZE - Byte.SIZE);
  }

  private long longKey() {
    int last = start + length - Octet.SIZE;
    long hash = 0;
    for (int at = start; at < last; at += Octet.SIZE) {
      hash =
          (hash + Octet.first(Octet.read(bytes, at), Math.min(Octet.SIZE, last - at)))
              * GOLDEN_RATIO;
      hash ^= hash >>> Integer.SIZE;
    }
    return (Long.reverseBytes(Octet.read(bytes, last)) ^ hash << Short.SIZE) | Long.MIN_VALUE;
  }

  /**
   * Fibonacci hashing, but for the last two bytes. Front ends number their names, and names that
   * are met together then lie together, which a table that outgrows the processor's cache needs.
   */
  static int hash(long key) {
    int stem = (int) (((key >>> Short.SIZE) * GOLDEN_RATIO) >>> Integer.SIZE);
    return stem + 10 * ((int) key >> Byte.SIZE & 0xFF) + ((int) key & 0xFF);
  }

  @Override
  public String toString() {
    return new String(bytes, start, length, ISO_8859_1);
  }
}
