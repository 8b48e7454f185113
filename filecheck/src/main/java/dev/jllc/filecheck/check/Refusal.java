package dev.jllc.filecheck.check;

import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.text.Source;
import dev.jllc.filecheck.text.SyntaxException;

/** FileCheck cannot start matching: an option, a directive or a file is wrong. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final Verdict.Kind kind;

  private Refusal(Verdict.Kind kind, String report) {
    super(report);
    this.kind = kind;
  }

  static Refusal ofOption(String message) {
    return new Refusal(Verdict.Kind.BAD_OPTION, "FileCheck: error: " + message + "\n");
  }

  static Refusal ofFile(String message) {
    return new Refusal(Verdict.Kind.BAD_FILE, "FileCheck: error: " + message + "\n");
  }

  static Refusal at(Source source, SyntaxException e) {
    String report = source.diagnostic(e.offset(), "error", requireNonNull(e.getMessage()));
    return new Refusal(Verdict.Kind.BAD_FILE, report);
  }

  Verdict verdict() {
    return new Verdict(kind, requireNonNull(getMessage()));
  }
}
