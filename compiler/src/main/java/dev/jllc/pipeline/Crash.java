package dev.jllc.pipeline;

/** A fault of jllc's own, with the pass and the function in which it happened. */
public final class Crash extends RuntimeException {
  private static final long serialVersionUID = 1;

  Crash(String place, Throwable cause) {
    super("internal compiler error in " + place + ": " + cause, cause);
  }
}
