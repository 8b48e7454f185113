package dev.jllc.filecheck.script;

import org.jspecify.annotations.Nullable;

/** A test is malformed at one of its lines. */
public final class ScriptException extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;

  public ScriptException(int line, @Nullable String message) {
    super(message);
    this.line = line;
  }

  public int line() {
    return line;
  }
}
