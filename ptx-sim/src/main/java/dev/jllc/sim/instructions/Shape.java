package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The extents of D = A × B + C, where A is m × k and B is k × n. */
record Shape(int m, int n, int k) {
  private static final Pattern SPELLING = Pattern.compile("m(8|16|32)n(8|16|32)k(\\d{1,3})");

  /** Takes a modifier such as {@code .m16n8k16}. */
  static Shape of(Site site) {
    Shape shape = site.take(Shape::parse);
    if (shape == null || Integer.bitCount(shape.k) != 1) {
      throw site.unsupported();
    }
    return shape;
  }

  private static @Nullable Shape parse(String modifier) {
    Matcher matcher = SPELLING.matcher(modifier);
    IntUnaryOperator extent = group -> Integer.parseInt(matcher.group(group));
    return matcher.matches()
        ? new Shape(extent.applyAsInt(1), extent.applyAsInt(2), extent.applyAsInt(3))
        : null;
  }
}
