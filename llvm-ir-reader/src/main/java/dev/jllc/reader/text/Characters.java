package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jllc.ir.Names;
import java.util.Arrays;
import java.util.HexFormat;

/** The classes of bytes that the lexer tells apart. */
final class Characters {
  private static final int IN_NAME = 1;
  private static final int STRUCTURAL = 2;
  private static final byte[] CLASSES = new byte[256];

  static {
    for (int c = 0; c < 128; c++) {
      if (Names.needsNoQuotes(c)) {
        CLASSES[c] = IN_NAME;
      } else if ("\";/{}".indexOf(c) >= 0) {
        CLASSES[c] = STRUCTURAL;
      }
    }
  }

  private Characters() {}

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isInName(int c) {
    return CLASSES[c & 0xFF] == IN_NAME;
  }

  /** Whether the byte matters to finding the end of a function: a brace, a quote or a comment. */
  static boolean isStructural(int c) {
    return CLASSES[c & 0xFF] == STRUCTURAL;
  }

  /** The bytes of a string or a quoted name, with {@code \\} and {@code \XX} resolved. */
  static String unescape(byte[] text, int start, int end) {
    int at = start;
    while (at < end && text[at] != '\\' && text[at] != '\r') {
      at++;
    }
    if (at == end) {
      return new String(text, start, end - start, ISO_8859_1);
    }
    byte[] bytes = Arrays.copyOfRange(text, start, end);
    int length = at - start;
    while (at < end) {
      byte c = text[at++];
      if (c == '\\' && at < end && text[at] == '\\') {
        at++;
      } else if (c == '\\' && at + 1 < end && (hex(text[at]) | hex(text[at + 1])) >= 0) {
        c = (byte) (hex(text[at]) << 4 | hex(text[at + 1]));
        at += 2;
      } else if (c == '\r' && text[at] == '\n') {
        continue; // a string that spans lines does not depend on how the file was saved
      }
      bytes[length++] = c;
    }
    return new String(bytes, 0, length, ISO_8859_1);
  }

  /** The value of a hexadecimal digit, or -1. */
  static int hex(int c) {
    return HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1;
  }
}
