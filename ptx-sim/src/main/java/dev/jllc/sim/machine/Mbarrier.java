package dev.jllc.sim.machine;

import dev.jllc.sim.FaultKind;
import dev.jllc.sim.memory.Violation;

/** The state of an {@code mbarrier} object. The word in shared memory only gives it its address. */
public final class Mbarrier {
  private static final int MAX_COUNT = (1 << 20) - 1;

  private int expected;
  private int pending;
  private long transactions;
  private long phase;
  private SyncPoint current = new SyncPoint();
  private SyncPoint completed = new SyncPoint();

  public Mbarrier(long count) {
    expected = checked(count);
    pending = expected;
  }

  /** Returns the token of the state before the arrival: the phase above the pending count. */
  public long arrive(GpuThread thread, long count, boolean drop) {
    if (checked(count) > pending) {
      throw new Violation(
          FaultKind.BARRIER,
          "%d arrivals at an mbarrier that awaits only %d more".formatted(count, pending));
    }
    long token = phase << Integer.SIZE | pending;
    current.release(thread);
    expected -= drop ? (int) count : 0;
    pending -= (int) count;
    completeIfDue();
    return token;
  }

  /** Makes the phase wait for one more arrival. */
  public void expectArrival() {
    pending++;
  }

  /** Adds to the count of outstanding transactions; a negative number completes some. */
  public void expectTransactions(long count) {
    transactions += count;
    completeIfDue();
  }

  /** Whether the latest phase of this parity is complete. */
  public boolean hasCompleted(GpuThread thread, long parity) {
    boolean done = ((phase ^ parity) & 1) != 0;
    if (done) {
      completed.acquire(thread);
    }
    return done;
  }

  public static long phaseOf(long token) {
    return token >>> Integer.SIZE;
  }

  public static long pendingCountOf(long token) {
    return token & MAX_COUNT;
  }

  private void completeIfDue() {
    if (pending == 0 && transactions == 0) {
      phase++;
      pending = expected;
      completed = current;
      current = new SyncPoint();
    }
  }

  private static int checked(long count) {
    if (count < 1 || count > MAX_COUNT) {
      throw new Violation(
          FaultKind.BARRIER, "an mbarrier count is from 1 to " + MAX_COUNT + ", not " + count);
    }
    return (int) count;
  }
}
