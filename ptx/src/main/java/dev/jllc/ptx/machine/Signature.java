package dev.jllc.ptx.machine;

import java.util.List;

/**
 * A function's header.
 *
 * @param linkage such as {@code .visible}, or empty
 * @param result the declaration of the result, or empty
 * @param parameters the declaration of each parameter
 * @param directives such as {@code .maxntid 256} or {@code .noreturn}
 */
public record Signature(
    String linkage,
    boolean isKernel,
    String name,
    String result,
    List<String> parameters,
    List<Extent> extents,
    List<String> directives) {
  /** Where a parameter lies, in bytes, when all are laid end to end. */
  public record Extent(long offset, long size, long alignment) {}
}
