package dev.jllc.filecheck.check;

/** How one run of FileCheck ended, and all that it has to say. */
public record Verdict(Kind kind, String report) {
  /** The endings, with FileCheck's exit status for each. */
  public enum Kind {
    MATCH(0),
    MISMATCH(1),
    BAD_OPTION(1),
    BAD_FILE(2);

    final int status;

    Kind(int status) {
      this.status = status;
    }
  }
}
