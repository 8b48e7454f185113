package dev.jllc.dsl.model;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number or a truth that is known only once an instruction is being selected.
 *
 * @param java its Java source, in which {@code m} is the match and {@code $name} an operand
 * @param constants the operands whose numbers it reads
 */
public record Code(boolean isCondition, String java, Set<String> constants) {
  private static final Pattern OPERAND = Pattern.compile("\\$(\\w*)");

  public static Code condition(String java) {
    return new Code(true, java, Set.of());
  }

  public static Code number(String java) {
    return new Code(false, java, Set.of());
  }

  /** The value of a constant operand; {@code signedness} is the accessor of the match. */
  public static Code valueOf(String operand, String signedness) {
    return new Code(false, "m." + signedness + "($" + operand + ")", Set.of(operand));
  }

  /** Puts the sources of {@code parts} into {@code format}. */
  public static Code compose(boolean isCondition, String format, Code... parts) {
    Set<String> constants = new HashSet<>();
    Object[] sources = new Object[parts.length];
    for (int i = 0; i < parts.length; i++) {
      constants.addAll(parts[i].constants);
      sources[i] = parts[i].java;
    }
    return new Code(isCondition, format.formatted(sources), constants);
  }

  /** The source with the Java that {@code operands} gives for each operand's name. */
  public String substitute(UnaryOperator<String> operands) {
    return OPERAND
        .matcher(java)
        .replaceAll(found -> Matcher.quoteReplacement(operands.apply(found.group(1))));
  }

  public Code negated() {
    return new Code(true, java.startsWith("!") ? java.substring(1) : "!" + java, constants);
  }
}
