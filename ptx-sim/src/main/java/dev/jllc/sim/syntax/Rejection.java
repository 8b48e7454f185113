package dev.jllc.sim.syntax;

/** The PTX is malformed, or uses something that the simulator does not model. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Position position;
  private final boolean unsupported;

  private Rejection(Position position, String message, boolean unsupported) {
    super(message);
    this.position = position;
    this.unsupported = unsupported;
  }

  public static Rejection invalid(Position position, String message) {
    return new Rejection(position, message, false);
  }

  public static Rejection unsupported(Position position, String feature) {
    return new Rejection(position, "the simulator does not model " + feature, true);
  }

  public Position position() {
    return position;
  }

  public boolean isUnsupported() {
    return unsupported;
  }
}
