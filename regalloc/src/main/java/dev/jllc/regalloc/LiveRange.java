package dev.jllc.regalloc;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where in a function a register holds which value, as disjoint spans of positions. */
final class LiveRange {
  /** From {@code start} up to {@code end}, which is not part of it. */
  private record Span(int start, int end, int value) {}

  /** Nearly every range has at most this many spans, which an array holds more cheaply. */
  private static final int FEW = 32;

  /** The spans in order, until there are too many and they move to the tree. */
  private Span[] few = new Span[4];

  private int fewCount;
  private @Nullable TreeMap<Integer, Span> many;

  int size() {
    return many == null ? fewCount : many.size();
  }

  /** Adds a span, which may overlap only spans of the same value. */
  void add(int start, int end, int value) {
    int from = start;
    int to = end;
    for (Span near = lastBefore(end + 1);
        near != null && near.end() >= start;
        near = lastBefore(near.start())) {
      if (near.value() == value) {
        remove(near);
        from = Math.min(from, near.start());
        to = Math.max(to, near.end());
      }
    }
    put(new Span(from, to, value));
  }

  void addAll(LiveRange other) {
    for (Span span : other.spans()) {
      add(span.start(), span.end(), span.value());
    }
  }

  /** Whether the two ever hold different values at once. Takes time by the other's size. */
  boolean conflictsWith(LiveRange other) {
    for (Span span : other.spans()) {
      for (Span near = lastBefore(span.end());
          near != null && near.end() > span.start();
          near = lastBefore(near.start())) {
        if (near.value() != span.value()) {
          return true;
        }
      }
    }
    return false;
  }

  private Span[] spans() {
    if (many != null) {
      return many.values().toArray(new Span[0]);
    }
    Span[] spans = new Span[fewCount];
    System.arraycopy(few, 0, spans, 0, fewCount);
    return spans;
  }

  private @Nullable Span lastBefore(int position) {
    if (many != null) {
      Map.Entry<Integer, Span> entry = many.lowerEntry(position);
      return entry == null ? null : entry.getValue();
    }
    int count = countBefore(position);
    return count == 0 ? null : few[count - 1];
  }

  private int countBefore(int position) {
    int count = fewCount;
    while (count > 0 && few[count - 1].start() >= position) {
      count--;
    }
    return count;
  }

  private void remove(Span span) {
    if (many != null) {
      many.remove(span.start());
    } else {
      int index = countBefore(span.start());
      System.arraycopy(few, index + 1, few, index, --fewCount - index);
    }
  }

  private void put(Span span) {
    if (many == null && fewCount == few.length) {
      grow();
    }
    if (many != null) {
      many.put(span.start(), span);
    } else {
      int index = countBefore(span.start());
      System.arraycopy(few, index, few, index + 1, fewCount++ - index);
      few[index] = span;
    }
  }

  private void grow() {
    if (fewCount < FEW) {
      few = Arrays.copyOf(few, 2 * fewCount);
      return;
    }
    many = new TreeMap<>();
    for (Span span : few) {
      many.put(span.start(), span);
    }
  }
}
