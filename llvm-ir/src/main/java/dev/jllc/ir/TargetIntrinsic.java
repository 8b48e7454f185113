package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/** What the verifier and the optimiser need to know of one of the target's intrinsics. */
public interface TargetIntrinsic {
  /** See {@link Effects}. */
  int effects();

  /**
   * Whether any argument has to be a constant; if not, the types decide whether a call is right.
   */
  boolean needsConstants();

  /** What is wrong with the call's signature or its constant arguments; null where nothing is. */
  @Nullable String problemWith(Call call);
}
