package dev.jllc.ir.diag;

/** An error or a warning. */
public record Diagnostic(boolean isError, Location location, String message) {
  public static Diagnostic error(Location location, String message) {
    return new Diagnostic(true, location, message);
  }

  public static Diagnostic warning(Location location, String message) {
    return new Diagnostic(false, location, message);
  }

  /** {@code FILE:LINE:COLUMN: error: MESSAGE}, and the excerpt on the lines below. */
  @Override
  public String toString() {
    return location.file()
        + (location.line() > 0 ? ":" + location.line() : "")
        + (location.column() > 0 ? ":" + location.column() : "")
        + (isError ? ": error: " : ": warning: ")
        + message
        + (location.excerpt().isEmpty() ? "" : "\n" + location.excerpt());
  }
}
