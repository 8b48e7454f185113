package dev.jllc.tools;

import java.io.OutputStream;

/** Progress lines, which only a terminal can take back. */
public final class Terminal {
  public static final String ERASE_LINE = "\r\033[K";

  private Terminal() {}

  /** Whether that is one of the process's own streams, and a person is watching. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs JDK 22.
  public static boolean isBehind(OutputStream stream) {
    return (stream == System.out || stream == System.err) && System.console() != null;
  }
}
