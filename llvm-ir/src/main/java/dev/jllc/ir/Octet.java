package dev.jllc.ir;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes of text in one {@code long}, the first lowest, to be handled in one step. */
public final class Octet {
  public static final int SIZE = Long.BYTES;

  private static final long EACH = 0x0101010101010101L;
  private static final long MARKS = EACH << 7;
  private static final VarHandle VIEW =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Octet() {}

  /** The bytes from {@code at} on, with zeros for those beyond the end. */
  public static long read(byte[] text, int at) {
    return at <= text.length - SIZE ? (long) VIEW.get(text, at) : readLast(text, at);
  }

  private static long readLast(byte[] text, int at) {
    long octet = 0;
    for (int i = text.length - 1; i >= at; i--) {
      octet = octet << Byte.SIZE | (text[i] & 0xFF);
    }
    return octet;
  }

  /** Writes all eight bytes, so there must be room for them. */
  public static void write(byte[] text, int at, long octet) {
    VIEW.set(text, at, octet);
  }

  /** The first eight characters, each of which is a byte. */
  public static long of(String text) {
    return read(text.getBytes(ISO_8859_1), 0);
  }

  /** Only the first {@code count} bytes, which are at least one. */
  public static long first(long octet, int count) {
    return octet & -1L >>> (Long.SIZE - count * Byte.SIZE);
  }

  /** The number that the first {@code count} bytes spell, which are fewer than eight digits. */
  public static long decimal(long octet, int count) {
    // Leading zeros fill the octet; then neighbours are joined into pairs, fours and one number.
    long digits = (octet & 0x0F * EACH) << 1 << (Long.SIZE - 1 - count * Byte.SIZE);
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
  }

  /** Marks, by its top bit, each byte from {@code low} to {@code high}, which are ASCII. */
  public static long markRange(long octet, int low, int high) {
    long ascii = octet & ~MARKS;
    return (ascii + (0x80 - low) * EACH) & ~(ascii + (0x7F - high) * EACH) & ~octet & MARKS;
  }

  public static long mark(long octet, char wanted) {
    long others = octet ^ wanted * EACH;
    return ~(((others & ~MARKS) + ~MARKS) | others) & MARKS;
  }

  /** The index of the first marked byte; 8 where there is none. */
  public static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  public static int firstUnmarked(long marks) {
    return firstMarked(marks ^ MARKS);
  }
}
