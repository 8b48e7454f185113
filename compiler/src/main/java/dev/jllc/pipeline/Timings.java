package dev.jllc.pipeline;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** How long each stage of one compile took. Few callers ask, so it is summed only when they do. */
public final class Timings {
  private String[] stages = new String[32];
  private long[] nanoseconds = new long[stages.length];
  private int count;

  Timings() {}

  void add(String stage, long elapsed) {
    if (count == stages.length) {
      stages = Arrays.copyOf(stages, 2 * count);
      nanoseconds = Arrays.copyOf(nanoseconds, 2 * count);
    }
    stages[count] = stage;
    nanoseconds[count++] = elapsed;
  }

  /** The total of each stage, in the order in which they first ran. */
  public Map<String, Duration> byStage() {
    Map<String, Duration> totals = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      totals.merge(stages[i], Duration.ofNanos(nanoseconds[i]), Duration::plus);
    }
    return totals;
  }
}
