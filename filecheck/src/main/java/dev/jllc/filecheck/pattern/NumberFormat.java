package dev.jllc.filecheck.pattern;

import java.math.BigInteger;
import java.util.Locale;

/**
 * How a numeric variable is written, such as {@code %#.8x}.
 *
 * @param conversion one of {@code u d x X}
 * @param precision the least number of digits
 * @param prefixed whether {@code 0x} comes first
 */
record NumberFormat(char conversion, int precision, boolean prefixed) {
  static final NumberFormat UNSIGNED = new NumberFormat('u', 0, false);

  /** Matches any number in this format. */
  String regex() {
    String letters =
        switch (conversion) {
          case 'x' -> "a-f";
          case 'X' -> "A-F";
          default -> "";
        };
    String digits =
        precision == 0
            ? "[0-9%s]+".formatted(letters)
            : "(?:[1-9%1$s][0-9%1$s]*)?[0-9%1$s]{%2$s}".formatted(letters, precision);
    return (conversion == 'd' ? "-?" : "") + prefix() + digits;
  }

  BigInteger parse(String text) {
    return new BigInteger(text.substring(prefix().length()), radix());
  }

  String print(BigInteger value) throws SubstitutionException {
    if (value.signum() < 0 && conversion != 'd') {
      throw new SubstitutionException(value + " cannot be written in the format " + this);
    }
    String digits = value.abs().toString(radix());
    return (value.signum() < 0 ? "-" : "")
        + prefix()
        + "0".repeat(Math.max(0, precision - digits.length()))
        + (conversion == 'X' ? digits.toUpperCase(Locale.ROOT) : digits);
  }

  int radix() {
    return conversion == 'x' || conversion == 'X' ? 16 : 10;
  }

  private String prefix() {
    return prefixed ? "0x" : "";
  }

  @Override
  public String toString() {
    return "%" + (prefixed ? "#" : "") + (precision > 0 ? "." + precision : "") + conversion;
  }
}
