package dev.jllc.filecheck.check;

import dev.jllc.filecheck.text.Span;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Guesses which part of the input a failed pattern was meant to match. */
final class NearestMiss {
  private static final int INPUT_LIMIT = 1 << 16;
  private static final int PATTERN_LIMIT = 256;

  private NearestMiss() {}

  /**
   * The start of the first stretch of {@code range} that the fewest edits turn into {@code wanted},
   * unless that takes more edits than half its length.
   */
  static OptionalInt find(String wanted, String input, Span range) {
    int length = Math.min(wanted.length(), PATTERN_LIMIT);
    // Edit distance with a free start, run backwards so that a column belongs to a match's start:
    // edits[n] is the cost of the last n characters of the pattern, starting at the position.
    int[] edits = IntStream.rangeClosed(0, length).toArray();
    int fewest = length / 2;
    OptionalInt best = OptionalInt.empty();
    int end = Math.min(range.end(), range.start() + INPUT_LIMIT);
    for (int position = end - 1; position >= range.start() && length > 0; position--) {
      int diagonal = 0;
      for (int n = 1; n <= length; n++) {
        int replace = diagonal + (wanted.charAt(length - n) == input.charAt(position) ? 0 : 1);
        diagonal = edits[n];
        edits[n] = Math.min(replace, Math.min(edits[n], edits[n - 1]) + 1);
      }
      if (edits[length] <= fewest && !Character.isWhitespace(input.charAt(position))) {
        fewest = edits[length];
        best = OptionalInt.of(position);
      }
    }
    return best;
  }
}
