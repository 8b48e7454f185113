package dev.jllc.filecheck.lit;

import java.nio.file.Path;
import java.time.Duration;

/**
 * How one test ended.
 *
 * @param message one line; for a failure it starts with the file and line at fault
 * @param log the commands that ran, and what they printed
 * @param skippedLines how many RUN lines were left out for want of a feature
 */
public record TestResult(
    Path test, Status status, String message, String log, int skippedLines, Duration time) {
  /** The endings, under lit's names. */
  public enum Status {
    /** Every RUN line succeeded. */
    PASS,
    /** A RUN line failed, as {@code XFAIL} said that one would. */
    XFAIL,
    /** The test did not run, because of the available features. */
    UNSUPPORTED,
    /** A RUN line failed. */
    FAIL,
    /** Every RUN line succeeded, though {@code XFAIL} said otherwise. */
    XPASS,
    /** The test is malformed or unreadable, or a command threw. {@code XFAIL} excuses neither. */
    UNRESOLVED,
    /** The test ran for too long. */
    TIMEOUT;

    /** Whether this ending should fail a build. */
    public boolean isFailure() {
      return compareTo(FAIL) >= 0;
    }
  }
}
