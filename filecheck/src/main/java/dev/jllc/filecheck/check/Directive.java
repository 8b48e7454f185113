package dev.jllc.filecheck.check;

import dev.jllc.filecheck.pattern.CheckPattern;
import dev.jllc.filecheck.text.Source;

/**
 * One check, and where it is written.
 *
 * @param name as written, such as {@code CHECK-NEXT}
 * @param count how many times in a row the pattern must match
 */
record Directive(
    Kind kind, String name, int count, CheckPattern pattern, Source source, int offset) {
  enum Kind {
    PLAIN,
    NEXT,
    SAME,
    EMPTY,
    NOT,
    DAG,
    LABEL
  }

  String diagnostic(String severity, String message) {
    return source.diagnostic(offset, severity, name + ": " + message);
  }

  int line() {
    return source.lineOf(offset);
  }
}
