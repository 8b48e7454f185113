package dev.jllc.filecheck.script;

import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.PosixRegex;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Evaluates a condition such as {@code ptxas && !(a || b-{{.*}})} over the available features. */
final class FeatureExpression {
  private static final Pattern WORD = Pattern.compile("[-+=.\\w]+");
  private static final Pattern REGEX = Pattern.compile("\\{\\{.*}}");

  private final Cursor in;
  private final Set<String> features;

  private FeatureExpression(Cursor in, Set<String> features) {
    this.in = in;
    this.features = features;
  }

  /** Reads one expression, and leaves {@code in} at what follows it. */
  static boolean evaluate(Cursor in, Set<String> features) throws SyntaxException {
    return new FeatureExpression(in, features).disjunction();
  }

  private boolean disjunction() throws SyntaxException {
    boolean value = conjunction();
    while (in.skipBlanks().accept("||")) {
      value |= conjunction();
    }
    return value;
  }

  private boolean conjunction() throws SyntaxException {
    boolean value = operand();
    while (in.skipBlanks().accept("&&")) {
      value &= operand();
    }
    return value;
  }

  private boolean operand() throws SyntaxException {
    if (in.skipBlanks().accept("!")) {
      return !operand();
    }
    if (in.accept("(")) {
      boolean value = disjunction();
      in.expect(")");
      return value;
    }
    var regex = new StringBuilder();
    do {
      if (in.sees(REGEX)) {
        in.expect("{{");
        regex.append(PosixRegex.translate(in.take(in.rest().indexOf("}}"))));
        in.expect("}}");
      } else {
        regex.append(Pattern.quote(in.expect(WORD, "a feature's name").group()));
      }
    } while (in.sees(WORD) || in.sees(REGEX));
    return Stream.concat(Stream.of("true"), features.stream())
        .anyMatch(Pattern.compile(regex.toString()).asMatchPredicate());
  }
}
