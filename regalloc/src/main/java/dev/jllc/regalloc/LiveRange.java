package dev.jllc.regalloc;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where in a function a register holds which value, as disjoint spans of positions. */
final class LiveRange {
  /** From {@code start} up to {@code end}, which is not part of it. */
  private record Span(int start, int end, int value) {}

  private final TreeMap<Integer, Span> spans = new TreeMap<>();

  int size() {
    return spans.size();
  }

  /** Adds a span, which may overlap only spans of the same value. */
  void add(int start, int end, int value) {
    int from = start;
    int to = end;
    for (Span near = lastBefore(end + 1);
        near != null && near.end() >= start;
        near = lastBefore(near.start())) {
      if (near.value() == value) {
        spans.remove(near.start());
        from = Math.min(from, near.start());
        to = Math.max(to, near.end());
      }
    }
    spans.put(from, new Span(from, to, value));
  }

  void addAll(LiveRange other) {
    for (Span span : other.spans.values()) {
      add(span.start(), span.end(), span.value());
    }
  }

  /** Whether the two ever hold different values at once. Takes time by the other's size. */
  boolean conflictsWith(LiveRange other) {
    for (Span span : other.spans.values()) {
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

  private @Nullable Span lastBefore(int position) {
    Map.Entry<Integer, Span> entry = spans.lowerEntry(position);
    return entry == null ? null : entry.getValue();
  }
}
