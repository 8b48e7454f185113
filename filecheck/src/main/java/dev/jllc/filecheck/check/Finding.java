package dev.jllc.filecheck.check;

import static java.util.stream.Collectors.joining;

import dev.jllc.filecheck.text.Source;
import dev.jllc.filecheck.text.Span;
import java.util.List;

/**
 * What became of one search for a directive's pattern.
 *
 * @param notes places in the input; the first is the match, or where the search stood
 */
record Finding(Directive directive, Level level, String message, List<Note> notes) {
  /** A finding is reported when the verbosity is at least its level's ordinal. */
  enum Level {
    ERROR,
    MATCH,
    DETAIL
  }

  record Note(Span span, String text) {}

  boolean isError() {
    return level == Level.ERROR;
  }

  String diagnostic(Source input) {
    return directive.diagnostic(isError() ? "error" : "remark", message)
        + notes.stream()
            .map(note -> input.diagnostic(note.span(), "note", note.text()))
            .collect(joining());
  }
}
