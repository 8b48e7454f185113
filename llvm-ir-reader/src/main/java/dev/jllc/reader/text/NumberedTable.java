package dev.jllc.reader.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Things by their number in the text: an array, and a map for numbers that are out of all scale.
 */
final class NumberedTable<T> {
  private static final int DENSE_LIMIT = 1 << 22;

  private final Map<Long, T> sparse = new HashMap<>();
  private @Nullable Object[] dense = new Object[256];

  @SuppressWarnings("unchecked") // put stores nothing but T
  @Nullable T get(long number) {
    if (number < dense.length) {
      return (T) dense[(int) number];
    }
    return number < DENSE_LIMIT ? null : sparse.get(number);
  }

  void put(long number, T thing) {
    if (number >= DENSE_LIMIT) {
      sparse.put(number, thing);
      return;
    }
    if (number >= dense.length) {
      dense = Arrays.copyOf(dense, 2 * Integer.highestOneBit((int) number));
    }
    dense[(int) number] = thing;
  }
}
