package dev.jllc.ir;

import java.util.HexFormat;

/**
 * Spells names and strings as LLVM does. The IR holds both as bytes, one {@code char} for each, so
 * that nothing is ever decoded.
 */
public final class Names {
  private Names() {}

  /** A name as it stands after {@code %} or {@code @}: bare where it can be, else quoted. */
  public static String spell(String name) {
    boolean allDigits = true;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      allDigits &= isDigit(c);
      boolean letter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
      if (!letter && !isDigit(c) && "-$._".indexOf(c) < 0) {
        return quote(name);
      }
    }
    return name.isEmpty() || (isDigit(name.charAt(0)) && !allDigits) ? quote(name) : name;
  }

  /** The bytes between quotes, with all but printable ASCII escaped. */
  public static String quote(String bytes) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        quoted.append('\\').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
