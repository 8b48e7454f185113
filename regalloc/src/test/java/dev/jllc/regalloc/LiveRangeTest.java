package dev.jllc.regalloc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LiveRangeTest {
  @Test
  void shortAndLongRangesFindConflictsAndJoinSpans() {
    for (int count = 1; count <= 70; count++) {
      LiveRange range = new LiveRange();
      for (int i = count - 1; i >= 0; i--) {
        range.add(10 * i, 10 * i + 5, 1);
      }
      assertEquals(count, range.size());
      for (int i = 0; i < count; i++) {
        assertTrue(range.conflictsWith(span(10 * i + 4, 10 * i + 6, 2)));
        assertFalse(range.conflictsWith(span(10 * i + 4, 10 * i + 6, 1)));
        assertFalse(span(10 * i + 5, 10 * i + 10, 2).conflictsWith(range));
      }
      range.addAll(span(0, 10 * count, 1));
      assertEquals(1, range.size());
    }
  }

  private static LiveRange span(int start, int end, int value) {
    LiveRange range = new LiveRange();
    range.add(start, end, value);
    return range;
  }
}
