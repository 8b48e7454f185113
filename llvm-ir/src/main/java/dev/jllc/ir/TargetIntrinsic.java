package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/** What the verifier and the optimiser need to know of one of the target's intrinsics. */
public interface TargetIntrinsic {
  /** See {@link Effects}. */
  int effects();

  /** Whether that argument has to stay a constant. */
  boolean needsConstant(int argument);

  /** What is wrong with the call's signature or its constant arguments; null where nothing is. */
  @Nullable String problemWith(Call call);
}
