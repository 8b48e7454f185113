package dev.jllc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/** Converts between Java's strings and the IR's, which have one {@code char} for each byte. */
final class Utf8 {
  private Utf8() {}

  static String encode(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  static String decode(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
