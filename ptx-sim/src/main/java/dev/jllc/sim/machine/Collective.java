package dev.jllc.sim.machine;

import dev.jllc.sim.FaultKind;
import dev.jllc.sim.memory.Violation;
import java.util.function.Consumer;

/**
 * An instruction that threads of a warp execute together.
 *
 * @param name threads meet at instructions of the same name, wherever in the program they are
 */
public record Collective(String name, Meeting meeting, Action action) {
  /** Which threads take part. */
  public enum Meeting {
    /** Those of a member mask that have not exited. */
    MASKED,
    /** All that have not exited, which must be at this very instruction. */
    ALIGNED,
    /** Those that happen to be here once no other thread of the warp can go on. */
    CONVERGED
  }

  /** Runs for each thread, lowest lane first, once all have arrived. */
  @FunctionalInterface
  public interface Action {
    void finish(GpuThread thread, int members);
  }

  /** An operation of a full warp, which runs once. */
  public static Op ofWholeWarp(String name, Consumer<Warp> operation) {
    Action action =
        (thread, members) -> {
          if (members != Warp.ALL_LANES) {
            throw new Violation(
                FaultKind.BARRIER,
                "%s needs 32 threads, but only %d reach it"
                    .formatted(name, Integer.bitCount(members)));
          }
          if (thread.lane() == 0) {
            operation.accept(thread.warp());
          }
        };
    var collective = new Collective(name, Meeting.ALIGNED, action);
    return thread -> thread.warp().await(thread, collective, Warp.ALL_LANES, 0);
  }
}
