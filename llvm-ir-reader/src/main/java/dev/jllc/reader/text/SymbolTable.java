package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jllc.ir.Octet;
import org.jspecify.annotations.Nullable;

/**
 * Interns runs of bytes, so that a spelling is copied only the first time that it is seen. The key
 * of a run of under eight bytes is those bytes and their number; that of a longer one is a negative
 * hash. Either ends in the run's last two bytes.
 */
final class SymbolTable {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private @Nullable Symbol[] buckets;
  private int shift;
  private int count;

  /** The capacity is a power of two. */
  SymbolTable(int capacity) {
    buckets = new Symbol[capacity];
    shift = Long.numberOfLeadingZeros(capacity - 1);
  }

  static long shortKey(long octet, int length) {
    return Long.reverseBytes(octet) >>> 1 >>> (Long.SIZE - 1 - length * Byte.SIZE)
        | (long) length << (Long.SIZE - Byte.SIZE);
  }

  static long keyOf(byte[] text, int start, int end) {
    if (end - start < Octet.SIZE) {
      return shortKey(Octet.read(text, start), end - start);
    }
    long last = Long.reverseBytes(Octet.read(text, end - Octet.SIZE));
    long hash = 0;
    for (int at = start; at < end - Octet.SIZE; at += Octet.SIZE) {
      hash =
          (hash + Octet.first(Octet.read(text, at), Math.min(Octet.SIZE, end - Octet.SIZE - at)))
              * GOLDEN_RATIO;
      hash ^= hash >>> Integer.SIZE;
    }
    return (last ^ hash << Short.SIZE) | Long.MIN_VALUE;
  }

  Symbol intern(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    long key = keyOf(bytes, 0, bytes.length);
    Symbol known = find(bytes, 0, bytes.length, key);
    return known != null ? known : add(new Symbol(text, key, bytes, 0));
  }

  Symbol intern(byte[] text, int start, int end, long key) {
    Symbol known = find(text, start, end, key);
    return known != null
        ? known
        : add(new Symbol(new String(text, start, end - start, ISO_8859_1), key, text, start));
  }

  @Nullable Symbol find(byte[] text, int start, int end, long key) {
    Symbol at = buckets[bucket(key)];
    while (at != null && !(at.key == key && (key >= 0 || matches(at, text, start, end - start)))) {
      at = at.nextInBucket;
    }
    return at;
  }

  private static boolean matches(Symbol known, byte[] text, int start, int length) {
    return known.text.length() == length
        && Characters.repeats(known.bytes, known.start, text, start, length);
  }

  private Symbol add(Symbol symbol) {
    if (++count * 2 > buckets.length) {
      grow();
    }
    link(symbol);
    return symbol;
  }

  private void grow() {
    @Nullable Symbol[] old = buckets;
    buckets = new Symbol[old.length * 4];
    shift -= 2;
    for (Symbol chain : old) {
      for (Symbol at = chain, following; at != null; at = following) {
        following = at.nextInBucket;
        link(at);
      }
    }
  }

  private void link(Symbol symbol) {
    int bucket = bucket(symbol.key);
    symbol.nextInBucket = buckets[bucket];
    buckets[bucket] = symbol;
  }

  /**
   * Fibonacci hashing, but for the last two bytes. Front ends number their names, and names that
   * are met together then lie together, which a table that outgrows the processor's cache needs.
   */
  private int bucket(long key) {
    int stem = (int) (((key >>> Short.SIZE) * GOLDEN_RATIO) >>> shift);
    return (stem + 10 * ((int) key >> Byte.SIZE & 0xFF) + ((int) key & 0xFF))
        & (buckets.length - 1);
  }
}
