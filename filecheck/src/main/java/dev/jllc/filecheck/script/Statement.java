package dev.jllc.filecheck.script;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of lit's directives, with its continuation lines joined to it. */
record Statement(Keyword keyword, int line, String text) {
  enum Keyword {
    RUN,
    DEFINE,
    REDEFINE,
    REQUIRES,
    UNSUPPORTED,
    XFAIL
  }

  private static final Pattern DIRECTIVE =
      Pattern.compile("(?<![\\w-])(RUN|DEFINE|REDEFINE|REQUIRES|UNSUPPORTED|XFAIL):(.*)");
  private static final Pattern END = Pattern.compile("\\W*END\\.\\s*");
  private static final Pattern LINE_NUMBER =
      Pattern.compile("%%|%\\(line(?: *([-+]) *(\\d{1,9}))?\\)");

  /** The statements of a test file, up to a line that says {@code END.} */
  static List<Statement> readAll(String file) throws ScriptException {
    List<Statement> statements = new ArrayList<>();
    Statement open = null;
    int number = 0;
    for (String line : file.lines().takeWhile(END.asMatchPredicate().negate()).toList()) {
      number++;
      Matcher directive = DIRECTIVE.matcher(line);
      if (!directive.find()) {
        continue;
      }
      String text = withLineNumbers(directive.group(2).strip(), number);
      var statement = new Statement(Keyword.valueOf(directive.group(1)), number, text);
      if (open != null) {
        statement = open.continuedBy(statement);
      }
      open = text.endsWith("\\") ? statement : null;
      if (open == null) {
        statements.add(statement);
      }
    }
    if (open != null) {
      throw open.unfinished();
    }
    return statements;
  }

  private Statement continuedBy(Statement next) throws ScriptException {
    if (next.keyword != keyword) {
      throw unfinished();
    }
    return new Statement(
        keyword, line, text.substring(0, text.length() - 1).strip() + " " + next.text);
  }

  private ScriptException unfinished() {
    return new ScriptException(line, "no " + keyword + " line continues this one after its '\\'");
  }

  private static String withLineNumbers(String text, int line) {
    return LINE_NUMBER
        .matcher(text)
        .replaceAll(
            use -> {
              int offset = use.group(1) == null ? 0 : Integer.parseInt(use.group(1) + use.group(2));
              return use.group().equals("%%") ? "%%" : String.valueOf(line + offset);
            });
  }
}
