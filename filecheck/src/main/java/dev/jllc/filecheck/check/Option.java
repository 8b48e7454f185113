package dev.jllc.filecheck.check;

import java.util.Locale;

/**
 * FileCheck's options. The name on the command line is the constant's, in lower case with dashes.
 */
enum Option {
  CHECK_PREFIX("PREFIX", "read directives that start with PREFIX, not CHECK"),
  CHECK_PREFIXES("A,B", "the same, for several prefixes"),
  COMMENT_PREFIXES("A,B", "ignore the rest of a line after these, not after COM and RUN"),
  INPUT_FILE("FILE", "check FILE, not standard input"),
  IMPLICIT_CHECK_NOT("PATTERN", "forbid PATTERN wherever no directive matches"),
  MATCH_FULL_LINES("", "make each positive match cover a whole line"),
  STRICT_WHITESPACE("", "tell runs of spaces and tabs apart"),
  IGNORE_CASE("", "match upper and lower case alike"),
  ENABLE_VAR_SCOPE("", "forget variables without a leading $ at each CHECK-LABEL"),
  ALLOW_EMPTY("", "accept an empty input"),
  ALLOW_UNUSED_PREFIXES("", "accept a prefix that no directive has"),
  ALLOW_DEPRECATED_DAG_OVERLAP("", "let the matches of CHECK-DAG overlap"),
  DUMP_INPUT("WHEN", "show the annotated input: always, fail (the default), never, or help"),
  DUMP_INPUT_FILTER("LINES", "show all lines, or those with an annotation(-full) or an error"),
  DUMP_INPUT_CONTEXT("N", "show N lines around each of those (default 5)"),
  V("", "report each match"),
  VV("", "report discarded matches and absent CHECK-NOT patterns too"),
  COLOR("", "accepted and ignored"),
  HELP("", "print this text");

  private final String valueName;
  private final String help;

  Option(String valueName, String help) {
    this.valueName = valueName;
    this.help = help;
  }

  String spelling() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean isFlag() {
    return valueName.isEmpty();
  }

  static String usage() {
    String row = "  %-32s %s\n";
    var usage = new StringBuilder("usage: FileCheck [options] CHECK-FILE < INPUT\n\n");
    usage.append(row.formatted("-DNAME=TEXT, -D#NAME=EXPR", "define a string or numeric variable"));
    for (Option option : values()) {
      String value = option.isFlag() ? "" : "=" + option.valueName;
      usage.append(row.formatted("--" + option.spelling() + value, option.help));
    }
    return usage.toString();
  }
}
