package dev.jllc.tools.testing;

/** {@code jlit} cannot do what it is asked; the message says why. */
final class JlitException extends Exception {
  private static final long serialVersionUID = 1;

  JlitException(String message) {
    super(message);
  }
}
