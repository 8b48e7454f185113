package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Interns runs of bytes, so that a spelling is copied only the first time that it is seen. */
final class SymbolTable {
  /** Two runs of one length, up to this, have the same hash only if they are the same. */
  private static final int EXACTLY_HASHED = 7;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private @Nullable Symbol[] buckets = new Symbol[1024];
  private int shift = Long.numberOfLeadingZeros(buckets.length - 1);
  private int count;

  /** Extends the hash of a run, which starts at 0, by one byte. */
  static long mix(long hash, int nextByte) {
    return hash * 257 + nextByte;
  }

  Symbol intern(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    long hash = 0;
    for (byte each : bytes) {
      hash = mix(hash, each);
    }
    return intern(bytes, 0, bytes.length, hash);
  }

  Symbol intern(byte[] text, int start, int end, long hash) {
    Symbol known = find(text, start, end, hash);
    return known != null ? known : add(new Symbol(Arrays.copyOfRange(text, start, end), hash));
  }

  @Nullable Symbol find(byte[] text, int start, int end, long hash) {
    int length = end - start;
    for (Symbol at = buckets[bucket(hash)]; at != null; at = at.nextInBucket) {
      if (at.hash == hash
          && at.bytes.length == length
          && (length <= EXACTLY_HASHED || matches(at.bytes, text, start))) {
        return at;
      }
    }
    return null;
  }

  // Names are short, so a plain loop beats the set-up of Arrays.equals.
  private static boolean matches(byte[] known, byte[] text, int start) {
    for (int i = 0; i < known.length; i++) {
      if (known[i] != text[start + i]) {
        return false;
      }
    }
    return true;
  }

  private Symbol add(Symbol symbol) {
    if (++count * 2 > buckets.length) {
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
    link(symbol);
    return symbol;
  }

  private void link(Symbol symbol) {
    int bucket = bucket(symbol.hash);
    symbol.nextInBucket = buckets[bucket];
    buckets[bucket] = symbol;
  }

  /** Fibonacci hashing: the top bits of the product with the golden ratio. */
  private int bucket(long hash) {
    return (int) ((hash * GOLDEN_RATIO) >>> shift);
  }
}
