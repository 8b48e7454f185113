package dev.jllc.ptx.machine;

/**
 * A variable in a state space.
 *
 * @param qualifiers the linkage, the state space and any attribute
 * @param alignment 0 for a texture, a surface or a sampler
 * @param length {@link #SCALAR}, or the number of elements; 0 leaves an array's length open
 * @param initializer what follows the equals sign, or empty
 */
public record Variable(
    String qualifiers,
    long alignment,
    String elementType,
    String name,
    long length,
    String initializer) {
  public static final long SCALAR = -1;

  /** The largest number that {@code .align} takes. */
  public static final long LARGEST_ALIGNMENT = 1L << 31;
}
