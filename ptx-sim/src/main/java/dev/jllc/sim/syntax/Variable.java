package dev.jllc.sim.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declared register, parameter or variable.
 *
 * @param width the 4 of {@code .v4}, or 1
 * @param dimensions an array's extents; the first is {@link #UNSIZED} in {@code x[]}
 */
public record Variable(
    Position position,
    String name,
    Space space,
    Type type,
    int width,
    int alignment,
    List<Long> dimensions,
    Linkage linkage,
    @Nullable Operand initializer) {
  public static final long UNSIZED = 0;
  public static final long MAX_ALIGNMENT = 1 << 23;

  /** Where a variable's storage is. */
  public enum Linkage {
    DEFINED,
    EXTERNAL,
    /** A texture, sampler or surface. */
    OPAQUE
  }

  /** The bytes of the whole variable; 0 if it is unsized. */
  public int size() {
    return sizeAtDepth(0);
  }

  /** The bytes of what {@code depth} subscripts select; one more selects a vector's element. */
  public int sizeAtDepth(int depth) {
    long size = (long) type.bytes() * (depth > dimensions.size() ? 1 : width);
    for (int i = depth; i < dimensions.size(); i++) {
      if (dimensions.get(i) > (Integer.MAX_VALUE - 8) / Math.max(size, 1)) {
        throw Rejection.unsupported(position, "variables of 2 GiB or more, such as " + name);
      }
      size *= dimensions.get(i);
    }
    return (int) size;
  }
}
