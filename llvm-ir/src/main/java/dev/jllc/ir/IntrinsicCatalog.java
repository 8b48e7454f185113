package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/** The target's intrinsics, which the IR knows only through this interface. */
public interface IntrinsicCatalog {
  /** The intrinsic that a declaration names; the name may end in overloaded types. */
  @Nullable TargetIntrinsic find(String name);

  /** A known name that {@code name} may be a misspelling of. */
  @Nullable String suggest(String name);
}
