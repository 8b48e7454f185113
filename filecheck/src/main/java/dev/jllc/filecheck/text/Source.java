package dev.jllc.filecheck.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A named text, which can point at a place in itself. Its lines end in a bare line feed. */
public final class Source {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  /** Drops a byte order mark and the carriage return of each CRLF. */
  public Source(String name, String saved) {
    this.name = name;
    this.text = saved.substring(saved.startsWith("\uFEFF") ? 1 : 0).replace("\r\n", "\n");
    this.lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
            .toArray();
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public int lineCount() {
    return lineStarts.length;
  }

  /** The line that holds {@code offset}, counted from 1. */
  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public Span line(int number) {
    int end = number < lineStarts.length ? lineStarts[number] - 1 : text.length();
    return new Span(lineStarts[number - 1], end);
  }

  public String text(Span span) {
    return text.substring(span.start(), span.end());
  }

  /** {@code FILE:LINE:COLUMN: severity: message}, then the line and a caret. */
  public String diagnostic(Span span, String severity, String message) {
    int line = lineOf(span.start());
    int column = span.start() - line(line).start() + 1;
    return "%s:%d:%d: %s: %s\n%s\n%s\n"
        .formatted(name, line, column, severity, message, text(line(line)), underline(span));
  }

  public String diagnostic(int offset, String severity, String message) {
    return diagnostic(new Span(offset, offset), severity, message);
  }

  /** What to print below the first line of {@code span} to mark it. */
  public String underline(Span span) {
    Span line = line(lineOf(span.start()));
    String indent = text.substring(line.start(), span.start()).replaceAll("[^\t]", " ");
    int length = Math.min(span.end(), line.end()) - span.start();
    return indent + "^" + "~".repeat(Math.max(0, length - 1));
  }
}
