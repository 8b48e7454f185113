package dev.jllc.dsl.runtime;

import dev.jllc.ir.Call;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.diag.InputError;

/** Applies a set of rules to instructions, one at a time, for one emitter. */
public final class Matcher {
  private final RuleSet rules;
  private final Match match;

  public Matcher(RuleSet rules, Emitter emitter) {
    this.rules = rules;
    match = new Match(emitter);
  }

  /**
   * Emits the best rule for the instruction. Returns false where no rule is about it, and throws
   * {@link InputError} where rules are, but need another target.
   */
  public boolean select(Instruction instruction) {
    if (instruction instanceof Call call && call.intrinsic() == null) {
      RuleGroup group = call.callee() instanceof Function callee ? rules.groupOf(callee) : null;
      if (group != null) {
        group.selectCall(match.about(call));
      }
      return group != null;
    }
    return rules.ordinary(Keys.numberOf(instruction)).selectOrdinary(match.about(instruction));
  }
}
