package dev.jllc.reader.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Things by their number in the text: an array, and a map for numbers that lie far beyond it. */
final class NumberedTable<T> {
  private static final int GROWTH = 4;

  private final Map<Long, T> sparse = new HashMap<>();
  private @Nullable Object[] dense = new Object[64];
  private int count;

  @SuppressWarnings("unchecked") // put stores nothing but T
  @Nullable T get(long number) {
    T thing = number < dense.length ? (T) dense[(int) number] : null;
    return thing != null || sparse.isEmpty() ? thing : sparse.get(number);
  }

  boolean isEmpty() {
    return count == 0;
  }

  void put(long number, T thing) {
    count++;
    if (number < dense.length) {
      dense[(int) number] = thing;
    } else {
      putBeyond(number, thing);
    }
  }

  private void putBeyond(long number, T thing) {
    if (number < (long) GROWTH * count) {
      dense = Arrays.copyOf(dense, GROWTH * (int) number);
      dense[(int) number] = thing;
    } else {
      sparse.put(number, thing);
    }
  }
}
