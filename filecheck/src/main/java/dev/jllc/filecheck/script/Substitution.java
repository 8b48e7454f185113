package dev.jllc.filecheck.script;

/**
 * What a name such as {@code %tool} stands for.
 *
 * @param feature what must be available for a RUN line that uses the name to run
 */
public record Substitution(String text, String feature) {
  /** A substitution that is always available. */
  public Substitution(String text) {
    this(text, "true");
  }
}
