package dev.jllc.tools.run;

import dev.jllc.sim.numeric.FloatFormat;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A buffer argument, which is the {@code position}th argument of its launch. */
record HostBuffer(int position, ElementType type, byte[] bytes) {
  private static final Pattern FILL = Pattern.compile("(\\w+)(?:\\((.*)\\))?");

  /** Makes a buffer whose contents are described by {@code fill}. */
  static HostBuffer filled(int position, ElementType type, int count, String fill) {
    var buffer = new HostBuffer(position, type, new byte[count * type.bytes()]);
    Matcher matcher = FILL.matcher(fill);
    String name = matcher.matches() ? matcher.group(1) : "";
    List<String> parameters =
        name.isEmpty() || matcher.group(2) == null
            ? List.of()
            : Stream.of(matcher.group(2).split(",", -1)).map(String::strip).toList();
    switch (name) {
      case "zero" -> {}
      case "iota" -> buffer.fill(buffer::integer);
      case "rand" -> buffer.fillRandomly(parameters);
      case "values" -> {
        requireCount(parameters.size(), count, "values");
        buffer.fill(i -> type.parse(parameters.get(i)));
      }
      case "hex" -> {
        byte[] given = HexFormat.of().parseHex(String.join(",", parameters));
        requireCount(given.length, buffer.bytes.length, "bytes");
        System.arraycopy(given, 0, buffer.bytes, 0, given.length);
      }
      default ->
          throw new IllegalArgumentException(
              "a buffer is filled by zero, iota, rand, rand(LO,HI), values(A,B,...) or hex(HEX)");
    }
    return buffer;
  }

  private static void requireCount(int given, int needed, String what) {
    if (given != needed) {
      throw new IllegalArgumentException("%d %s are needed, not %d".formatted(needed, what, given));
    }
  }

  String name() {
    return "arg" + position;
  }

  int count() {
    return bytes.length / type.bytes();
  }

  private void fill(IntToLongFunction element) {
    for (int i = 0; i < count(); i++) {
      type.put(bytes, i, element.applyAsLong(i));
    }
  }

  private long integer(int value) {
    FloatFormat format = type.format();
    return format == null ? value : format.encode(value);
  }

  private void fillRandomly(List<String> range) {
    if (!range.isEmpty()) {
      requireCount(range.size(), 2, "bounds");
    }
    var random = new SplittableRandom(position); // This is splitmix64.
    FloatFormat format = type.format();
    if (format != null) {
      double low = range.isEmpty() ? -1 : ElementType.parseReal(range.get(0));
      double high = range.isEmpty() ? 1 : ElementType.parseReal(range.get(1));
      fill(i -> format.encode(low + (high - low) * fraction(random.nextLong())));
    } else if (range.isEmpty()) {
      fill(i -> random.nextLong());
    } else {
      BigInteger low = ElementType.parseInteger(range.get(0));
      BigInteger span = ElementType.parseInteger(range.get(1)).subtract(low);
      if (span.signum() <= 0 || span.bitLength() > Long.SIZE) {
        throw new IllegalArgumentException("HI - LO must be positive and below 2^64");
      }
      fill(i -> low.longValue() + Long.remainderUnsigned(random.nextLong(), span.longValue()));
    }
  }

  /** The top 53 bits as a number from 0 up to 1. */
  private static double fraction(long bits) {
    return (double) (bits >>> 11) / 0x1p53;
  }
}
