package dev.jllc.intrinsics;

import dev.jllc.dsl.runtime.RuleSet;

/** The {@code llvm.nvvm} intrinsics, as the build compiled them from {@code src/main/rules}. */
public final class NvvmIntrinsics {
  private static final RuleSet RULES = RuleSet.load(NvvmIntrinsics.class);

  private NvvmIntrinsics() {}

  public static RuleSet rules() {
    return RULES;
  }
}
