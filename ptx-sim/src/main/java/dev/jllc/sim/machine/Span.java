package dev.jllc.sim.machine;

import dev.jllc.sim.memory.Access;
import dev.jllc.sim.memory.Region;
import dev.jllc.sim.syntax.Space;
import org.jspecify.annotations.Nullable;

/** The bytes that a checked access reaches. Offsets count from the first of them. */
public record Span(GpuThread thread, Region region, int start, Access access) {
  public long read(int offset, int length) {
    RaceDetector races = races();
    if (races != null) {
      races.read(this, start + offset, length);
    }
    return region.read(start + offset, length);
  }

  public void write(int offset, int length, long value) {
    RaceDetector races = races();
    if (races != null) {
      races.write(this, start + offset, length, value);
    }
    region.write(start + offset, length, value);
  }

  /** The address in the region's own state space. */
  public long address() {
    return region.base() + start;
  }

  private @Nullable RaceDetector races() {
    return region.space() == Space.SHARED ? thread.block().races() : null;
  }
}
