package dev.jllc.sim.machine;

/**
 * Orders what threads did before they released it ahead of what threads do after they acquire it.
 * It is a vector clock, and does nothing unless races are being checked.
 */
public final class SyncPoint {
  private int[] clock = {};

  // Threads that last met at the same point share one clock, which is then merged only once.
  private int[] lastReleased = {};
  private int[] lastAcquirer = {};
  private int[] lastAcquired = {};

  public void release(GpuThread thread) {
    RaceDetector races = thread.block().races();
    if (races == null) {
      return;
    }
    int[] known = races.known(thread);
    if (known != lastReleased) {
      lastReleased = known;
      clock = merged(known, clock);
    }
    clock[thread.index()] = races.endEpoch(thread);
  }

  /** All releases come before the first acquisition. */
  public void acquire(GpuThread thread) {
    RaceDetector races = thread.block().races();
    if (races == null) {
      return;
    }
    if (races.known(thread) != lastAcquirer) {
      lastAcquirer = races.known(thread);
      lastAcquired = merged(lastAcquirer, clock);
    }
    races.setKnown(thread, lastAcquired);
  }

  private static int[] merged(int[] full, int[] fullOrEmpty) {
    int[] result = full.clone();
    for (int i = 0; i < fullOrEmpty.length; i++) {
      result[i] = Math.max(result[i], fullOrEmpty[i]);
    }
    return result;
  }
}
