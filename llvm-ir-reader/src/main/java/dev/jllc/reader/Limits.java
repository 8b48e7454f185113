package dev.jllc.reader;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The bounds on what a module may hold. They lie far above real use, and let later passes recurse
 * over types and constants and split values into registers without further care. Each check gives
 * the message to refuse with, or null.
 */
public final class Limits {
  /** How deep types, constants and inline metadata may nest. */
  public static final int MAX_NESTING = 256;

  public static final int MAX_INTEGER_BITS = 1 << 14;
  public static final int MAX_VECTOR_LANES = 1 << 16;

  /** How many scalars a value may have, where a wide integer counts once for every 64 bits. */
  public static final int MAX_VALUE_SCALARS = 1 << 17;

  /** How many scalars a type in memory may have, which keeps every size within a {@code long}. */
  public static final long MAX_OBJECT_SCALARS = 1L << 48;

  /** How many metadata nodes may be attached to one instruction or global. */
  public static final int MAX_ATTACHMENTS = 1 << 12;

  public static final String TOO_DEEP = "nesting is limited to " + MAX_NESTING + " levels";

  private record Extent(int depth, long scalars) {}

  private static final Extent UNDER_WAY = new Extent(0, 0);
  private static final Extent ONE_SCALAR = new Extent(0, 1);

  private final Map<Type, Extent> extents = new HashMap<>();
  private @Nullable String problem;

  public static @Nullable String checkIntegerWidth(long bits) {
    return bits >= 1 && bits <= MAX_INTEGER_BITS
        ? null
        : "an integer's width is limited to between 1 and " + MAX_INTEGER_BITS + " bits";
  }

  public static @Nullable String checkVectorLanes(long lanes) {
    return lanes >= 1 && lanes <= MAX_VECTOR_LANES
        ? null
        : "a vector is limited to between 1 and " + MAX_VECTOR_LANES + " lanes";
  }

  public static @Nullable String checkAlignment(long bytes) {
    return Long.bitCount(bytes) == 1 && bytes > 0 && bytes <= DataLayout.MAX_ALIGNMENT
        ? null
        : "an alignment must be a power of two, at most " + DataLayout.MAX_ALIGNMENT;
  }

  /** Checks any type, once the named structs have their bodies. */
  public @Nullable String checkType(Type type) {
    return measure(type, 0) == null ? problem : null;
  }

  /** Checks the type of an argument, an operand or a result. */
  public @Nullable String checkValue(Type type) {
    Extent extent = measure(type, 0);
    if (extent == null) {
      return problem;
    }
    return extent.scalars() <= MAX_VALUE_SCALARS
        ? null
        : "a value is limited to "
            + MAX_VALUE_SCALARS
            + " scalars, and this one has "
            + extent.scalars()
            + "; copy memory with llvm.memcpy";
  }

  private @Nullable Extent measure(Type type, int level) {
    if (!type.isAggregate()) {
      long scalars = (long) type.lanes() * Math.max(1, (type.scalar().bits() + 63) / 64);
      return scalars == 1 ? ONE_SCALAR : new Extent(0, scalars);
    }
    Extent extent = extents.get(type);
    if (extent == null && level <= MAX_NESTING) {
      extents.put(type, UNDER_WAY);
      extent = measureMembers(type, level);
      extents.put(type, extent);
      return extent;
    }
    if (extent != null && extent.depth() == 0) {
      return refuse("the type " + type + " contains itself");
    }
    return extent == null || level + extent.depth() > MAX_NESTING ? refuse(TOO_DEEP) : extent;
  }

  private @Nullable Extent measureMembers(Type type, int level) {
    long kinds = type.isStruct() ? type.length() : 1;
    long repeats = type.isStruct() ? 1 : type.length();
    int depth = 0;
    long scalars = 0;
    for (int i = 0; i < kinds; i++) {
      Extent member = measure(type.member(i), level + 1);
      if (member == null) {
        return null;
      }
      if (repeats < 0 || repeats > (MAX_OBJECT_SCALARS - scalars) / member.scalars()) {
        return refuse("a type is limited to " + MAX_OBJECT_SCALARS + " scalars");
      }
      depth = Math.max(depth, member.depth());
      scalars += repeats * member.scalars();
    }
    // Even an empty aggregate costs a step wherever a value is taken apart.
    return new Extent(depth + 1, Math.max(1, scalars));
  }

  private @Nullable Extent refuse(String message) {
    problem = message;
    return null;
  }
}
