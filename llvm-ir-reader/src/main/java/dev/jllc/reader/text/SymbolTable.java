package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Interns runs of bytes, so that a spelling is copied only the first time that it is seen. */
final class SymbolTable {
  private @Nullable Symbol[] buckets = new Symbol[512];
  private int count;

  /** Extends the hash of a run, which starts at 0, by one byte. */
  static int mix(int hash, int nextByte) {
    return hash * 257 + nextByte;
  }

  Symbol intern(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    int hash = 0;
    for (byte each : bytes) {
      hash = mix(hash, each);
    }
    return intern(bytes, 0, bytes.length, hash);
  }

  Symbol intern(byte[] text, int start, int end, int hash) {
    for (Symbol at = buckets[bucket(hash)]; at != null; at = at.nextInBucket) {
      if (at.hash == hash && matches(at.bytes, text, start, end)) {
        return at;
      }
    }
    return add(new Symbol(Arrays.copyOfRange(text, start, end), hash));
  }

  // Names are short, so a plain loop beats the set-up of Arrays.equals.
  private static boolean matches(byte[] known, byte[] text, int start, int end) {
    if (known.length != end - start) {
      return false;
    }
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
  private int bucket(int hash) {
    return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
  }
}
