package dev.jllc.sim.machine;

import dev.jllc.sim.FaultKind;
import dev.jllc.sim.memory.Access;
import dev.jllc.sim.memory.Region;
import dev.jllc.sim.memory.Violation;
import dev.jllc.sim.syntax.Instruction;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds two accesses to one byte of shared memory, at least one of them a write, that no barrier
 * orders, whichever of them happened to run first.
 */
final class RaceDetector {
  /** An access, and a list of earlier ones that it may not be ordered after. */
  private record Event(
      GpuThread thread, int epoch, Access access, Instruction instruction, @Nullable Event next) {}

  /** For each byte: the writes of its present value, and the reads of that value. */
  private record History(@Nullable Event[] writes, @Nullable Event[] reads) {}

  private final Map<Region, History> histories = new IdentityHashMap<>();

  /** A thread's epoch is the number of its releases. */
  private final int[] epochs;

  /** {@code known[a][b]} of thread b's epochs are ordered before what thread a does now. */
  private final int[][] known;

  RaceDetector(int threads) {
    epochs = new int[threads];
    known = new int[threads][];
    Arrays.fill(known, new int[threads]);
  }

  int[] known(GpuThread thread) {
    return known[thread.index()];
  }

  void setKnown(GpuThread thread, int[] clock) {
    known[thread.index()] = clock;
  }

  /** Returns how many epochs the thread has completed. */
  int endEpoch(GpuThread thread) {
    return ++epochs[thread.index()];
  }

  void read(Span span, int offset, int length) {
    History history = history(span.region());
    for (int at = offset; at < offset + length; at++) {
      Event written = history.writes()[at];
      if (written != null && !anyIsSafe(written, span)) {
        throw race(span, at, written);
      }
      history.reads()[at] = record(span, history.reads()[at]);
    }
  }

  void write(Span span, int offset, int length, long value) {
    History history = history(span.region());
    boolean changes = (span.region().read(offset, length) ^ value) << (64 - 8 * length) != 0;
    for (int at = offset; at < offset + length; at++) {
      requireAllSafe(history.reads()[at], span, at);
      history.reads()[at] = null;
      // Compilers let several threads store one value, which is harmless.
      if (changes) {
        requireAllSafe(history.writes()[at], span, at);
      }
      history.writes()[at] = record(span, changes ? null : history.writes()[at]);
    }
  }

  private History history(Region region) {
    return histories.computeIfAbsent(
        region, key -> new History(new Event[key.size()], new Event[key.size()]));
  }

  private Event record(Span span, @Nullable Event earlier) {
    Event rest = earlier;
    while (rest != null && isOrdered(rest, span) && rest.access() == span.access()) {
      rest = rest.next();
    }
    GpuThread thread = span.thread();
    return new Event(thread, epochs[thread.index()], span.access(), thread.instruction(), rest);
  }

  private boolean anyIsSafe(Event events, Span span) {
    for (Event event = events; event != null; event = event.next()) {
      if (isSafe(event, span)) {
        return true;
      }
    }
    return false;
  }

  private void requireAllSafe(@Nullable Event events, Span span, int at) {
    for (Event event = events; event != null; event = event.next()) {
      if (!isSafe(event, span)) {
        throw race(span, at, event);
      }
    }
  }

  private boolean isSafe(Event event, Span span) {
    return isOrdered(event, span) || (event.access().isStrong() && span.access().isStrong());
  }

  private boolean isOrdered(Event event, Span span) {
    int other = event.thread().index();
    return other == span.thread().index() || event.epoch() < known(span.thread())[other];
  }

  private static Violation race(Span span, int at, Event earlier) {
    long address = span.region().base() + at;
    String message =
        "no barrier orders this %s after the %s by thread %s at line %d; both reach 0x%x, %s"
            .formatted(
                span.access(),
                earlier.access(),
                earlier.thread().id(),
                earlier.instruction().position().line(),
                address,
                span.region().describe(address));
    return new Violation(FaultKind.RACE, message, address, span.region().name());
  }
}
