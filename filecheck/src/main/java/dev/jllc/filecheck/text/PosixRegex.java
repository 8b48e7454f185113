package dev.jllc.filecheck.text;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Translates a POSIX extended regular expression to Java's syntax. As in FileCheck, {@code .} and
 * {@code [^x]} stay within a line, and {@code ^} and {@code $} match at each line's ends.
 */
public final class PosixRegex {
  public static final String LINE_START = "(?<![^\\n])";
  public static final String LINE_END = "(?![^\\n])";

  private static final int MAX_REPEAT = 255;
  private static final Pattern REPEAT_START = Pattern.compile("[*+?]|\\{\\d");
  private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{(\\d{1,9})(?:,(\\d{0,9}))?}");
  private static final Pattern BACK_REFERENCE = Pattern.compile("\\\\([1-9])");
  private static final Pattern NAMED_CLASS = Pattern.compile("\\[:(\\w*):]");
  private static final Pattern COLLATING_ELEMENT = Pattern.compile("\\[([.=])(.)\\1]");
  private static final Set<String> CLASSES =
      Set.of(
          "alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space",
          "upper", "xdigit");

  private final Cursor in;
  private final String groupPrefix;
  private final StringBuilder out = new StringBuilder();
  private int groups;

  private PosixRegex(Cursor in, String groupPrefix) {
    this.in = in;
    // Groups are named, since their numbers shift when several translations are joined.
    this.groupPrefix = groupPrefix;
  }

  /** Translates all that is left of {@code in}. */
  public static String translate(Cursor in) throws SyntaxException {
    var regex = new PosixRegex(in, "g" + in.position() + "n");
    regex.alternatives();
    if (!in.atEnd()) {
      throw regex.invalid("')' closes nothing");
    }
    return "(?:" + regex.out + ")";
  }

  private void alternatives() throws SyntaxException {
    branch();
    while (in.accept("|")) {
      out.append('|');
      branch();
    }
  }

  private void branch() throws SyntaxException {
    if (atBranchEnd()) {
      throw invalid("an alternative is empty");
    }
    while (!atBranchEnd()) {
      if (in.accept("^")) {
        out.append(LINE_START);
      } else {
        atom();
        repetition();
      }
    }
  }

  private boolean atBranchEnd() {
    return in.atEnd() || in.sees("|") || in.sees(")");
  }

  private void atom() throws SyntaxException {
    MatchResult backReference = in.accept(BACK_REFERENCE);
    if (backReference != null) {
      if (Integer.parseInt(backReference.group(1)) > groups) {
        throw invalid("there is no group " + backReference.group(1));
      }
      out.append("\\k<").append(groupPrefix).append(backReference.group(1)).append('>');
    } else if (in.sees(REPEAT_START)) {
      throw invalid("there is nothing to repeat");
    } else if (in.accept("(")) {
      group();
    } else if (in.accept("[[:<:]]")) {
      out.append("(?<!\\w)(?=\\w)");
    } else if (in.accept("[[:>:]]")) {
      out.append("(?<=\\w)(?!\\w)");
    } else if (in.accept("[")) {
      bracket();
    } else if (in.accept(".")) {
      out.append("[^\\n]");
    } else if (in.accept("$")) {
      out.append(LINE_END);
    } else if (in.accept("\\") && in.atEnd()) {
      throw invalid("it ends in a backslash");
    } else {
      literal(in.next());
    }
  }

  private void group() throws SyntaxException {
    out.append("(?<").append(groupPrefix).append(++groups).append('>');
    if (!in.sees(")")) {
      alternatives();
    }
    if (!in.accept(")")) {
      throw invalid("'(' is not closed");
    }
    out.append(')');
  }

  private void repetition() throws SyntaxException {
    if (!in.sees(REPEAT_START)) {
      return;
    }
    MatchResult repeat = in.expect(REPEAT, "a repetition such as {2} or {2,5}");
    if (repeat.group(1) != null) {
      int least = Integer.parseInt(repeat.group(1));
      String bound = repeat.group(2);
      int most = bound == null || bound.isEmpty() ? least : Integer.parseInt(bound);
      if (least > most || most > MAX_REPEAT) {
        throw invalid("repetition counts must ascend, and be at most " + MAX_REPEAT);
      }
    }
    out.append(repeat.group());
  }

  private void bracket() throws SyntaxException {
    out.append(in.accept("^") ? "[^\\n" : "[");
    do {
      MatchResult named = in.accept(NAMED_CLASS);
      if (named == null) {
        range();
      } else {
        namedClass(named.group(1));
      }
    } while (!in.accept("]"));
    out.append(']');
  }

  private void namedClass(String name) throws SyntaxException {
    if (!CLASSES.contains(name)) {
      throw invalid("there is no character class '" + name + "'");
    }
    String capitalized = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    out.append("\\p{").append(name.equals("xdigit") ? "XDigit" : capitalized).append('}');
  }

  private void range() throws SyntaxException {
    char first = bracketCharacter();
    literal(first);
    if (!in.sees("-]") && in.accept("-")) {
      char last = bracketCharacter();
      if (last < first) {
        throw invalid("the range " + first + "-" + last + " is backwards");
      }
      out.append('-');
      literal(last);
    }
  }

  private char bracketCharacter() throws SyntaxException {
    if (in.atEnd()) {
      throw invalid("'[' is not closed");
    }
    MatchResult element = in.accept(COLLATING_ELEMENT);
    return element == null ? in.next() : element.group(2).charAt(0);
  }

  private void literal(char c) {
    if (c < 128 && !Character.isLetterOrDigit(c)) {
      out.append('\\');
    }
    out.append(c);
  }

  private SyntaxException invalid(String why) {
    return in.error("invalid regex: " + why);
  }
}
