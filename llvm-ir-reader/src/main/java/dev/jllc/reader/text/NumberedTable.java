package dev.jllc.reader.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Things by their number in the text: an array, and a map for numbers that lie far beyond it. */
final class NumberedTable<T> {
  /** No definition is shorter, so a text numbers no more things than that allows, but for gaps. */
  private static final int SHORTEST_DEFINITION = 8;

  private static final Object[] EMPTY = {};

  private final int denseLimit;
  private @Nullable Object[] dense = EMPTY;
  private @Nullable Map<Long, T> sparse;

  /** For the things in that many bytes of text. */
  NumberedTable(int textLength) {
    denseLimit = textLength / SHORTEST_DEFINITION;
  }

  @SuppressWarnings("unchecked") // put stores nothing but T
  @Nullable T get(long number) {
    if (number < dense.length) {
      return (T) dense[(int) number];
    }
    return sparse == null ? null : sparse.get(number);
  }

  void put(long number, T thing) {
    if (number < dense.length) {
      dense[(int) number] = thing;
    } else {
      putBeyond(number, thing);
    }
  }

  private void putBeyond(long number, T thing) {
    if (number < denseLimit) {
      dense = Arrays.copyOf(dense, (int) Math.min(denseLimit, 4 * number + 64));
      dense[(int) number] = thing;
    } else {
      sparse = sparse != null ? sparse : new HashMap<>();
      sparse.put(number, thing);
    }
  }
}
