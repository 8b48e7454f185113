package dev.jllc.regalloc;

import java.util.Arrays;

/**
 * Where in a function a register holds which value, as disjoint spans of positions. A span does not
 * include its end. They lie in order in an array with a gap where the last was added, since the
 * next is mostly added near by.
 */
final class LiveRange {
  // A span is three ints.
  private static final int START = 0;
  private static final int END = 1;
  private static final int VALUE = 2;
  private static final int INTS = 3;

  private int[] spans = new int[4 * INTS];
  private int size;
  private int beforeGap;

  int size() {
    return size;
  }

  void clear() {
    size = 0;
    beforeGap = 0;
  }

  /** Adds a span, which may overlap only spans of the same value. */
  void add(int start, int end, int value) {
    moveGapTo(countStartingBefore(end + 1));
    // A span of another value can only touch the end.
    if (beforeGap > 0 && get(beforeGap - 1, START) == end && get(beforeGap - 1, VALUE) != value) {
      moveGapTo(beforeGap - 1);
    }
    int from = start;
    int to = end;
    while (beforeGap > 0
        && get(beforeGap - 1, END) >= start
        && get(beforeGap - 1, VALUE) == value) {
      from = Math.min(from, get(beforeGap - 1, START));
      to = Math.max(to, get(beforeGap - 1, END));
      beforeGap--;
      size--;
    }
    if (size * INTS == spans.length) {
      grow();
    }
    spans[beforeGap * INTS + START] = from;
    spans[beforeGap * INTS + END] = to;
    spans[beforeGap * INTS + VALUE] = value;
    beforeGap++;
    size++;
  }

  void addAll(LiveRange other) {
    for (int i = 0; i < other.size; i++) {
      add(other.get(i, START), other.get(i, END), other.get(i, VALUE));
    }
  }

  /** Whether the two ever hold different values at once. Takes time by the other's size. */
  boolean conflictsWith(LiveRange other) {
    for (int i = 0; i < other.size; i++) {
      int start = other.get(i, START);
      for (int near = countStartingBefore(other.get(i, END)) - 1;
          near >= 0 && get(near, END) > start;
          near--) {
        if (get(near, VALUE) != other.get(i, VALUE)) {
          return true;
        }
      }
    }
    return false;
  }

  private int get(int span, int field) {
    return spans[span * INTS + (span < beforeGap ? 0 : gap()) + field];
  }

  private int gap() {
    return spans.length - size * INTS;
  }

  private int countStartingBefore(int position) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (get(middle, START) < position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private void moveGapTo(int span) {
    int moved = Math.abs(span - beforeGap) * INTS;
    if (span < beforeGap) {
      System.arraycopy(spans, span * INTS, spans, span * INTS + gap(), moved);
    } else if (span > beforeGap) {
      System.arraycopy(spans, beforeGap * INTS + gap(), spans, beforeGap * INTS, moved);
    }
    beforeGap = span;
  }

  private void grow() {
    int[] full = spans;
    int after = full.length - beforeGap * INTS;
    spans = Arrays.copyOf(full, 2 * full.length);
    System.arraycopy(full, full.length - after, spans, spans.length - after, after);
  }
}
