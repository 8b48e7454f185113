package dev.jllc;

import dev.jllc.pipeline.Job;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The PTX of one module, and what is needed to launch it. It is immutable, and holds no IR. */
public final class Compilation {
  private final String ptx;
  private final List<Problem> warnings;
  private final Map<String, Long> nanoseconds;

  Compilation(Job job, List<Problem> warnings, Map<String, Long> nanoseconds) {
    ptx = job.ptx();
    this.warnings = List.copyOf(warnings);
    this.nanoseconds = nanoseconds;
  }

  /** The text, as {@code cuModuleLoadData} and {@code ptxas} take it. */
  public String ptx() {
    return ptx;
  }

  /** In the order in which they were found. */
  public List<Problem> warnings() {
    return warnings;
  }

  /** The time that each pass took, in their order. The names may change between releases. */
  public Map<String, Duration> passTimes() {
    Map<String, Duration> times = new LinkedHashMap<>();
    nanoseconds.forEach((pass, time) -> times.put(pass, Duration.ofNanos(time)));
    return Collections.unmodifiableMap(times);
  }
}
