package dev.jllc.sim;

import dev.jllc.sim.syntax.Rejection;

/**
 * The PTX is malformed, or needs something that the simulator does not model. The message has the
 * form {@code FILE:LINE:COLUMN: error: …}, followed by the line and a caret.
 */
public final class PtxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;
  private final boolean unsupported;

  PtxException(Listing listing, Rejection rejection) {
    super(listing.error(rejection.position(), String.valueOf(rejection.getMessage())));
    line = rejection.position().line();
    unsupported = rejection.isUnsupported();
  }

  /** The line of the PTX text, counted from 1. */
  public int ptxLine() {
    return line;
  }

  /** Whether the PTX may well be valid, but is beyond the simulator. */
  public boolean isUnsupported() {
    return unsupported;
  }
}
