package dev.jllc.dsl.runtime;

/**
 * The base of the class generated for a rule file. Rules that differ only in their types and text
 * share one numbered shape, which is code; what tells them apart is data, in numbered records.
 */
public abstract class Family {
  /** The {@link Fields} of one key's rules. */
  public abstract String record(int number);

  /** Whether the operands' definitions, and the conditions, are as that shape wants them. */
  public abstract boolean matches(int shape, Match match);

  /** Hands over the operands for the template's holes, in order. */
  public abstract void fill(int shape, Match match, Emission emission);
}
