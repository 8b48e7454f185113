package dev.jllc.dsl.runtime;

import dev.jllc.ir.Instruction;
import dev.jllc.ir.diag.InputError;

/** A set of compiled rules. It has no state, so threads share it. */
public interface Matcher {
  /**
   * Emits the best rule for the instruction. Returns false where no rule is about it, and throws
   * {@link InputError} where rules are, but need another target.
   */
  boolean select(Instruction instruction, Emitter emitter);
}
