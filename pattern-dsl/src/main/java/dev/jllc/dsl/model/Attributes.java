package dev.jllc.dsl.model;

import dev.jllc.ir.Effects;
import java.util.List;

/**
 * What {@code Requires}, {@code Where} and the other attributes have said about a rule.
 *
 * @param tied the operand that the result starts out as, or empty
 */
public record Attributes(
    Targets targets,
    List<Code> conditions,
    int effects,
    int priority,
    List<Pattern.Leaf> temporaries,
    String tied,
    String doc) {
  /** An intrinsic that states no effects is taken to have them all. */
  public static final Attributes NONE =
      new Attributes(
          Targets.ALL, List.of(), Effects.UNKNOWN | Effects.CONVERGENT, 0, List.of(), "", "");
}
