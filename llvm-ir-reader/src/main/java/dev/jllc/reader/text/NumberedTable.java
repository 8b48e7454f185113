package dev.jllc.reader.text;

import dev.jllc.ir.SideTable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Things by their number in the text: a table, and a map for numbers that lie far beyond it. */
final class NumberedTable<T> {
  /** No definition is shorter, so a text numbers no more things than that allows, but for gaps. */
  private static final int SHORTEST_DEFINITION = 8;

  private final int denseLimit;
  private final SideTable<T> dense;
  private final Map<Long, T> sparse = new HashMap<>();

  /** For the things in that many bytes of text. */
  NumberedTable(int textLength) {
    denseLimit = textLength / SHORTEST_DEFINITION;
    dense = new SideTable<>(Math.min(denseLimit, 256));
  }

  @Nullable T get(long number) {
    return number < denseLimit ? dense.get((int) number) : sparse.get(number);
  }

  void put(long number, T thing) {
    if (number < denseLimit) {
      dense.put((int) number, thing);
    } else {
      sparse.put(number, thing);
    }
  }
}
