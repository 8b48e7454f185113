package dev.jllc;

import dev.jllc.ir.diag.Diagnostic;
import java.io.Serializable;

/** An error or a warning, and its place. */
public final class Problem implements Serializable {
  private static final long serialVersionUID = 1;

  /** How bad it is. */
  public enum Severity {
    /** The compile went on. */
    WARNING,
    /** The compile failed. */
    ERROR
  }

  private final Severity severity;
  private final String file;
  private final int line;
  private final int column;
  private final String message;
  private final String rendered;

  Problem(Diagnostic found) {
    severity = found.isError() ? Severity.ERROR : Severity.WARNING;
    file = found.location().file();
    line = found.location().line();
    column = found.location().column();
    message = found.message();
    rendered = found.toString();
  }

  /** Whether this is an error or a warning. */
  public Severity severity() {
    return severity;
  }

  /** The name of the source, or for IR without text, the file that its debug location names. */
  public String file() {
    return file;
  }

  /** Counted from 1; 0 where there is none. */
  public int line() {
    return line;
  }

  /** Counted from 1; 0 where there is none. */
  public int column() {
    return column;
  }

  /** What is wrong, without the place. The wording may change from one release to the next. */
  public String message() {
    return message;
  }

  /** {@code FILE:LINE:COLUMN: error: MESSAGE}, with the line and a caret where there is text. */
  @Override
  public String toString() {
    return rendered;
  }
}
