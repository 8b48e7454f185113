package dev.jllc.filecheck.pattern;

import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the patterns read so far say of each variable: string or number, and in which format. */
public final class Declarations {
  /** The line of a pattern that stands on the command line, and of a number never defined. */
  public static final int NO_LINE = 0;

  static final Pattern NAME = Pattern.compile("\\$?[A-Za-z_]\\w*");

  private record Numeric(NumberFormat format, int line) {}

  private final Set<String> strings = new HashSet<>();
  private final Map<String, Numeric> numbers = new HashMap<>();

  /** Takes in {@code NAME=text} or {@code #%format,NAME=expression}, as given after {@code -D}. */
  public void define(String definition, Variables variables) throws SyntaxException {
    int equals = definition.indexOf('=');
    if (equals < 0) {
      throw new SyntaxException(definition.length(), "expected '=' and a value");
    }
    if (definition.startsWith("#")) {
      defineNumber(new Cursor(definition.replaceFirst("=", ":")), variables);
      return;
    }
    var in = new Cursor(definition);
    MatchResult name = in.expect(NAME, "a variable's name");
    in.expect("=");
    if (declareString(name)) {
      variables.set(name.group(), in.rest());
    }
  }

  private void defineNumber(Cursor in, Variables variables) throws SyntaxException {
    in.expect("#");
    NumericBlock block = new NumericParser(in, this, NO_LINE).block();
    if (block.defines() == null || block.value() == null) {
      throw in.error("expected NAME=expression");
    }
    try {
      variables.set(block.defines(), block.value().evaluate(variables));
    } catch (SubstitutionException e) {
      throw in.error(requireNonNull(e.getMessage()));
    }
  }

  /** Returns whether the name is new. */
  boolean declareString(MatchResult name) throws SyntaxException {
    if (numbers.containsKey(name.group())) {
      throw error(name, "is already a numeric variable");
    }
    return strings.add(name.group());
  }

  void declareNumber(MatchResult name, NumberFormat format, int line) throws SyntaxException {
    if (strings.contains(name.group())) {
      throw error(name, "is already a string variable");
    }
    Numeric earlier = numbers.putIfAbsent(name.group(), new Numeric(format, line));
    if (earlier != null && !earlier.format().equals(format)) {
      throw error(name, "had the format " + earlier.format() + " before, not " + format);
    }
  }

  /** Notes a use of a numeric variable, and returns its format. */
  NumberFormat useNumber(MatchResult name, int line) throws SyntaxException {
    Numeric number =
        numbers.computeIfAbsent(
            name.group(), unused -> new Numeric(NumberFormat.UNSIGNED, NO_LINE));
    if (line != NO_LINE && number.line() == line) {
      throw error(name, "is a numeric variable defined earlier in the same directive");
    }
    return number.format();
  }

  private static SyntaxException error(MatchResult name, String predicate) {
    return new SyntaxException(name.start(), "'" + name.group() + "' " + predicate);
  }
}
