package dev.jllc.filecheck.pattern;

import dev.jllc.filecheck.text.PosixRegex;
import dev.jllc.filecheck.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one directive looks for: text, regular expressions, and uses and definitions of variables.
 */
public final class CheckPattern {
  /** A stretch of the pattern. */
  sealed interface Piece {}

  record Text(String text) implements Piece {}

  /** A fragment in Java's syntax. */
  record Regex(String regex) implements Piece {}

  /** Text that is known only once the directives before have matched. */
  record Substitution(String written, Value value) implements Piece {}

  interface Value {
    String in(Variables variables) throws SubstitutionException;
  }

  /** A named group whose match defines a variable; a string variable has no format. */
  record Capture(String group, String variable, @Nullable NumberFormat format) {}

  private final List<Piece> pieces;
  private final List<Capture> captures;
  private final int flags;
  private final boolean ambiguous;

  /**
   * Makes a pattern of parsed pieces.
   *
   * @param ambiguous whether the match that Java prefers might not be the longest
   */
  CheckPattern(List<Piece> pieces, List<Capture> captures, boolean ignoreCase, boolean ambiguous) {
    this.pieces = List.copyOf(pieces);
    this.captures = List.copyOf(captures);
    this.flags = ignoreCase ? Pattern.CASE_INSENSITIVE : 0;
    this.ambiguous = ambiguous;
  }

  /** Matches at the start of an empty line, provided that the search starts on an earlier one. */
  public static CheckPattern emptyLine() {
    var regex = new Regex("(?<=\\n)" + PosixRegex.LINE_END);
    return new CheckPattern(List.of(regex), List.of(), false, false);
  }

  /** Whether the pattern uses a variable or defines a string variable. */
  public boolean hasVariables() {
    return pieces.stream().anyMatch(Substitution.class::isInstance)
        || captures.stream().anyMatch(capture -> capture.format() == null);
  }

  /** Finds the leftmost match within {@code range}, and sets the variables that it defines. */
  public @Nullable Span find(String input, Span range, Variables variables)
      throws SubstitutionException {
    var regex = new StringBuilder();
    for (Piece piece : pieces) {
      regex.append(piece instanceof Regex r ? r.regex() : Pattern.quote(text(piece, variables)));
    }
    if (regex.toString().equals(Pattern.quote(""))) {
      throw new SubstitutionException("the pattern is an empty variable, and would match anything");
    }
    Matcher matcher = Pattern.compile(regex.toString(), flags).matcher(input);
    if (!matcher.region(range.start(), range.end()).find()) {
      return null;
    }
    if (ambiguous) {
      matcher = longest(matcher, input, range);
    }
    for (Capture capture : captures) {
      String text = matcher.group(capture.group());
      if (capture.format() == null) {
        variables.set(capture.variable(), text);
      } else {
        variables.set(capture.variable(), capture.format().parse(text));
      }
    }
    return new Span(matcher.start(), matcher.end());
  }

  /** Java takes the first alternative that fits and POSIX the longest, so try each later end. */
  private static Matcher longest(Matcher first, String input, Span range) {
    int lineEnd = input.indexOf('\n', first.end());
    int limit = lineEnd < 0 ? range.end() : Math.min(lineEnd, range.end());
    // Transparent bounds keep '$' from matching at an end that is only being tried.
    Matcher longer = first.pattern().matcher(input).useTransparentBounds(true);
    for (int end = limit; end > first.end(); end--) {
      if (longer.region(first.start(), end).matches()) {
        return longer;
      }
    }
    return first;
  }

  /** The pattern without its regular expressions: what a near miss should resemble. */
  public String fixedText(Variables variables) throws SubstitutionException {
    var text = new StringBuilder();
    for (Piece piece : pieces) {
      text.append(text(piece, variables));
    }
    return text.toString();
  }

  /** The present value of each substitution, by how it is written. */
  public Map<String, String> substitutions(Variables variables) throws SubstitutionException {
    Map<String, String> values = new LinkedHashMap<>();
    for (Piece piece : pieces) {
      if (piece instanceof Substitution substitution) {
        values.put(substitution.written(), substitution.value().in(variables));
      }
    }
    return values;
  }

  private static String text(Piece piece, Variables variables) throws SubstitutionException {
    if (piece instanceof Substitution substitution) {
      return substitution.value().in(variables);
    }
    return piece instanceof Text fixed ? fixed.text() : "";
  }
}
