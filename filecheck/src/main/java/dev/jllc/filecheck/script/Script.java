package dev.jllc.filecheck.script;

import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a test file asks for, given the available features.
 *
 * @param skippedLines how many RUN lines need a feature that is missing
 * @param whyUnsupported the directive that rules the test out, or null if it is to run
 */
public record Script(
    List<RunLine> runLines,
    int skippedLines,
    @Nullable String whyUnsupported,
    boolean expectedToFail) {
  /** A command line, and the line of the test file where it starts. */
  public record RunLine(int line, String text) {}

  public static Script parse(
      String file, Set<String> features, Map<String, Substitution> substitutions)
      throws ScriptException {
    var expander = new Expander(features, substitutions);
    List<RunLine> lines = new ArrayList<>();
    String whyUnsupported = null;
    boolean expectedToFail = false;
    for (Statement statement : Statement.readAll(file)) {
      String text = statement.text();
      try {
        if (text.isEmpty()) {
          throw new SyntaxException(0, "the line is empty");
        }
        switch (statement.keyword()) {
          case RUN -> lines.add(new RunLine(statement.line(), expander.expand(text)));
          case DEFINE -> expander.define(text, false);
          case REDEFINE -> expander.define(text, true);
          case XFAIL ->
              expectedToFail |= text.equals("*") || conditions(text, features).contains(true);
          case REQUIRES, UNSUPPORTED -> {
            boolean excluding = statement.keyword() == Statement.Keyword.UNSUPPORTED;
            if (conditions(text, features).contains(excluding)) {
              whyUnsupported = statement.keyword() + ": " + text;
            }
          }
        }
      } catch (SyntaxException e) {
        throw new ScriptException(statement.line(), statement.keyword() + ": " + e.getMessage());
      }
    }
    if (lines.isEmpty()) {
      throw new ScriptException(1, "the test has no RUN line");
    }
    List<RunLine> runnable = lines.stream().filter(line -> !line.text().isEmpty()).toList();
    if (runnable.isEmpty() && whyUnsupported == null) {
      whyUnsupported = "every RUN line needs a missing feature";
    }
    return new Script(runnable, lines.size() - runnable.size(), whyUnsupported, expectedToFail);
  }

  /** The value of each expression in a list with commas. */
  private static List<Boolean> conditions(String list, Set<String> features)
      throws SyntaxException {
    var in = new Cursor(list);
    List<Boolean> values = new ArrayList<>();
    do {
      values.add(FeatureExpression.evaluate(in, features));
    } while (in.accept(",") && !in.skipBlanks().atEnd());
    in.expectEnd();
    return values;
  }
}
