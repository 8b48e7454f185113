package dev.jllc.sim.instructions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.sim.machine.GpuThread;
import dev.jllc.sim.memory.Access;
import dev.jllc.sim.syntax.Space;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Formats as C's printf does, with the arguments in a buffer where each is naturally aligned. */
final class Printf {
  private static final Pattern CONVERSION =
      Pattern.compile(
          "%(?<flags>[-+ #0]*)(?<width>\\*|\\d{1,6})?(?:\\.(?<precision>\\*|\\d{0,6}))?"
              + "(?<size>hh|h|ll|l|z|j|t)?(?<kind>[diuoxXcspfFeEgGaA%])");
  private static final int ABSENT = -1;
  private static final int DEFAULT_PRECISION = 6;
  private static final int MAX_FIELD = 999_999;

  /** A converted value: zeroes for padding go between the two parts, if they are allowed. */
  private record Field(String prefix, String body, boolean allowsZeroes) {}

  private final GpuThread thread;
  private final long buffer;
  private long offset;
  private int taken;

  Printf(GpuThread thread, long buffer) {
    this.thread = thread;
    this.buffer = buffer;
  }

  /** Reads at most {@code limit} bytes of the C string at a generic address. */
  static String string(GpuThread thread, long address, int limit) {
    if (address == 0) {
      return "(null)";
    }
    var bytes = new ByteArrayOutputStream();
    while (bytes.size() < limit) {
      long next = thread.access(Space.GENERIC, address + bytes.size(), 1, Access.LOAD).read(0, 1);
      if (next == 0) {
        break;
      }
      bytes.write((int) next);
    }
    return bytes.toString(UTF_8);
  }

  int argumentsTaken() {
    return taken;
  }

  String format(String format) {
    Matcher matcher = CONVERSION.matcher(format);
    return matcher.replaceAll(match -> Matcher.quoteReplacement(convert(matcher)));
  }

  private String convert(Matcher conversion) {
    char kind = conversion.group("kind").charAt(0);
    String flags = conversion.group("flags");
    int width = number(conversion.group("width"), 0);
    int precision = number(conversion.group("precision"), ABSENT);
    Field field =
        switch (kind) {
          case '%' -> new Field("", "%", false);
          case 'c' -> new Field("", Character.toString((int) next(4) & 0xff), false);
          case 's' ->
              new Field(
                  "",
                  string(thread, pointer(), precision < 0 ? Integer.MAX_VALUE : precision),
                  false);
          case 'p' -> new Field("0x", Long.toHexString(pointer()), true);
          case 'd', 'i', 'u', 'o', 'x', 'X' ->
              integer(
                  kind, flags, precision, Objects.requireNonNullElse(conversion.group("size"), ""));
          default -> real(Character.toLowerCase(kind), flags, precision);
        };
    String text =
        padded(field, flags.contains("-") || width < 0, flags.contains("0"), Math.abs(width));
    return Character.isUpperCase(kind) ? text.toUpperCase(Locale.ROOT) : text;
  }

  private static String padded(Field field, boolean left, boolean zeroes, int width) {
    String text = field.prefix() + field.body();
    int missing = Math.max(0, width - text.length());
    if (left) {
      return text + " ".repeat(missing);
    }
    return zeroes && field.allowsZeroes()
        ? field.prefix() + "0".repeat(missing) + field.body()
        : " ".repeat(missing) + text;
  }

  private int number(@Nullable String written, int absent) {
    if (written == null) {
      return absent;
    }
    int value = written.equals("*") ? (int) next(4) : Integer.parseInt("0" + written);
    return Math.max(-MAX_FIELD, Math.min(MAX_FIELD, value));
  }

  private Field integer(char kind, String flags, int precision, String size) {
    boolean signed = kind == 'd' || kind == 'i';
    int bytes =
        switch (size) {
          case "hh" -> 1;
          case "h" -> 2;
          case "" -> 4;
          case "ll", "j" -> 8;
          default -> thread.memory().map().addressBytes();
        };
    int unused = Long.SIZE - Byte.SIZE * bytes;
    long top = next(Math.max(bytes, 4)) << unused;
    long value = signed ? top >> unused : top >>> unused;
    int radix =
        switch (kind) {
          case 'o' -> 8;
          case 'd', 'i', 'u' -> 10;
          default -> 16;
        };
    String digits =
        value == 0 ? "" : Long.toUnsignedString(signed ? Math.abs(value) : value, radix);
    int zeroes = Math.max(0, (precision < 0 ? 1 : precision) - digits.length());
    if (flags.contains("#") && radix == 8) {
      zeroes = Math.max(zeroes, 1);
    }
    String prefix = flags.contains("#") && radix == 16 && value != 0 ? "0x" : "";
    return new Field(
        signed ? sign(value < 0, flags) : prefix, "0".repeat(zeroes) + digits, precision < 0);
  }

  private Field real(char kind, String flags, int precision) {
    long bits = next(8);
    double value = Math.abs(Double.longBitsToDouble(bits));
    String sign = sign(bits < 0, flags);
    if (!Double.isFinite(value)) {
      return new Field(sign, Double.isNaN(value) ? "nan" : "inf", false);
    }
    if (kind == 'a') {
      return new Field(sign + "0x", hexadecimal(value, precision), true);
    }
    var exact = new BigDecimal(value);
    int digits = precision < 0 ? DEFAULT_PRECISION : precision;
    String body =
        switch (kind) {
          case 'f' -> fixed(exact, digits);
          case 'e' -> scientific(exact, digits);
          default -> general(exact, Math.max(digits, 1), flags.contains("#"));
        };
    boolean needsPoint = flags.contains("#") && !body.contains(".");
    return new Field(sign, needsPoint ? body.replaceFirst("e|$", ".$0") : body, true);
  }

  private static String hexadecimal(double value, int precision) {
    String java =
        precision < 0
            ? Double.toHexString(value).replace(".0p", "p")
            : String.format(Locale.ROOT, "%." + Math.max(precision, 1) + "a", value);
    return java.substring(2).replaceFirst("p(?=\\d)", "p+");
  }

  private static String fixed(BigDecimal value, int decimals) {
    return value.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  private static String scientific(BigDecimal value, int decimals) {
    int exponent = exponent(value, decimals + 1);
    return fixed(value.movePointLeft(exponent), decimals)
        + String.format(Locale.ROOT, "e%+03d", exponent);
  }

  private static String general(BigDecimal value, int digits, boolean keepsZeroes) {
    int exponent = exponent(value, digits);
    String text =
        exponent < -4 || exponent >= digits
            ? scientific(value, digits - 1)
            : fixed(value, digits - 1 - exponent);
    return keepsZeroes || !text.contains(".") ? text : text.replaceFirst("\\.?0*(?=e|$)", "");
  }

  /** The power of ten of the first digit, after rounding to {@code digits} digits. */
  private static int exponent(BigDecimal value, int digits) {
    BigDecimal rounded = value.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    return rounded.precision() - rounded.scale() - 1;
  }

  private static String sign(boolean negative, String flags) {
    if (negative || flags.contains("+")) {
      return negative ? "-" : "+";
    }
    return flags.contains(" ") ? " " : "";
  }

  private long pointer() {
    return next(thread.memory().map().addressBytes());
  }

  private long next(int size) {
    long at = (offset + size - 1) & -size;
    offset = at + size;
    taken++;
    return thread.access(Space.GENERIC, buffer + at, size, Access.LOAD).read(0, size);
  }
}
