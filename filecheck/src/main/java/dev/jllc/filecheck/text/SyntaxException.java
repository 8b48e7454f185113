package dev.jllc.filecheck.text;

/** A malformed directive, pattern or command. */
public final class SyntaxException extends Exception {
  private static final long serialVersionUID = 1;

  private final int offset;

  public SyntaxException(int offset, String message) {
    super(message);
    this.offset = offset;
  }

  /** Where the fault is in the text that was being read. */
  public int offset() {
    return offset;
  }
}
