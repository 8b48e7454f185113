package dev.jllc.sim.machine;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A thread's {@code cp.async} copies in flight. They land as late as PTX allows, so that a missing
 * wait shows in the result.
 */
public final class AsyncCopies {
  private record Copy(Span destination, byte[] bytes, long group) {}

  private final Deque<Copy> pending = new ArrayDeque<>(0);
  private long committed;

  void clear() {
    pending.clear();
  }

  public void issue(Span destination, byte[] bytes) {
    pending.add(new Copy(destination, bytes, committed));
  }

  public void commit() {
    committed++;
  }

  /** Completes every committed group but the {@code newest} most recent. */
  public void waitForGroups(long newest) {
    completeBefore(committed - newest);
  }

  public void waitForAll() {
    completeBefore(committed + 1);
  }

  private void completeBefore(long group) {
    while (!pending.isEmpty() && pending.getFirst().group() < group) {
      Copy copy = pending.removeFirst();
      for (int i = 0; i < copy.bytes().length; i++) {
        copy.destination().write(i, 1, copy.bytes()[i]);
      }
    }
  }
}
