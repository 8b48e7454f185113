package dev.jllc.ptx.machine;

import java.util.List;

/**
 * A function's header.
 *
 * @param linkage such as {@code .visible}, or empty
 * @param result the declaration of the result, or empty
 * @param parameters the declaration of each parameter
 */
public record Signature(
    String linkage,
    boolean isKernel,
    String name,
    String result,
    List<String> parameters,
    List<Extent> extents,
    List<Directive> directives) {
  /** Where a parameter lies, in bytes, when all are laid end to end. */
  public record Extent(long offset, long size, long alignment) {}

  /** Such as {@code .maxntid 16, 16} or {@code .noreturn}. */
  public record Directive(String name, List<Integer> numbers) {
    public Directive(String name) {
      this(name, List.of());
    }
  }
}
