package dev.jllc.sim;

import dev.jllc.sim.syntax.Position;

/** PTX text under the name by which messages refer to it. */
record Listing(String name, String text) {
  private static final int MAX_QUOTED = 200;

  String place(Position position) {
    return name + ":" + position.line() + ":" + position.column();
  }

  /** An error message with the line that it is about, and a caret. */
  String error(Position position, String message) {
    String header = place(position) + ": error: " + message;
    String line = text.lines().skip(position.line() - 1L).findFirst().orElse("");
    if (line.isBlank() || line.length() > MAX_QUOTED) {
      return header;
    }
    String before = line.substring(0, Math.min(position.column() - 1, line.length()));
    return header + "\n" + line + "\n" + before.replaceAll("[^\t]", " ") + "^";
  }
}
