package dev.jllc.dsl.model;

import dev.jllc.dsl.syntax.Position;
import java.util.List;

/**
 * One expansion of a {@code def}.
 *
 * @param family the stem of the file whose statement led to it
 * @param results the result's type, or its members' types if it is a struct
 * @param refusal why it refuses what it matches; empty if it gives {@code ptx}
 */
public record Definition(
    Position position,
    String family,
    Pattern.Node pattern,
    List<RuleType> results,
    Text ptx,
    String refusal,
    Attributes attributes) {
  /** The name of the result, in PTX text and in conditions. */
  public static final String RESULT = "dst";
}
