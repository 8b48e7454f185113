package dev.jllc.filecheck.shell;

/**
 * A built-in command is called wrongly. That is the test's fault, so {@code not} cannot hide it.
 */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String command, String message) {
    super(command + ": " + message);
  }
}
