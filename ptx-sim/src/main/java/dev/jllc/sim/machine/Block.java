package dev.jllc.sim.machine;

import dev.jllc.sim.Dim3;
import dev.jllc.sim.FaultKind;
import dev.jllc.sim.memory.Region;
import dev.jllc.sim.memory.Violation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a grid's blocks, one at a time: the warps take turns until all threads have exited. */
public final class Block {
  private static final int BARRIERS = 16;

  private final Grid grid;
  private final List<Warp> warps = new ArrayList<>();
  private final List<GpuThread> threads = new ArrayList<>();
  private final List<Barrier> barriers = new ArrayList<>();
  private final Map<Long, Mbarrier> mbarriers = new HashMap<>();
  private Dim3 id = new Dim3(0, 0, 0);
  private @Nullable RaceDetector races;
  private int current;
  private long stepsLeft;

  Block(Grid grid) {
    this.grid = grid;
    Dim3 size = grid.settings().block();
    for (int index = 0; index < size.x() * size.y() * size.z(); index++) {
      if (index % Warp.SIZE == 0) {
        warps.add(new Warp(this));
      }
      Warp warp = warps.get(index / Warp.SIZE);
      var thread = new GpuThread(warp, index, grid.newThreadMemory(), grid.kernel());
      warp.add(thread);
      threads.add(thread);
    }
  }

  void run(Dim3 blockId) {
    id = blockId;
    stepsLeft = grid.settings().stepLimit();
    races = grid.settings().checksRaces() ? new RaceDetector(threads.size()) : null;
    barriers.clear();
    mbarriers.clear();
    for (Region region : grid.shared().regions()) {
      region.bytes().put(0, Region.undefined(region.size()), 0, region.size());
    }
    try {
      warps.forEach(warp -> warp.start(grid.kernel()));
      schedule();
    } catch (Violation violation) {
      throw new ThreadFault(violation, threads.get(current));
    }
  }

  private void schedule() {
    int liveWarps = warps.size();
    while (liveWarps > 0) {
      boolean progressed = false;
      for (Warp warp : warps) {
        if (warp.isAlive() && warp.advance()) {
          progressed = true;
          liveWarps -= warp.isAlive() ? 0 : 1;
          for (Barrier barrier : barriers) {
            barrier.releaseIfComplete(liveWarps);
          }
        }
      }
      if (!progressed) {
        throw deadlock();
      }
    }
  }

  void giveTurn(GpuThread thread) {
    blame(thread);
    stepsLeft -= thread.run(stepsLeft);
    if (stepsLeft < 0) {
      throw new Violation(
          FaultKind.STEP_LIMIT,
          "the block is still running after " + grid.settings().stepLimit() + " instructions");
    }
  }

  /** Names the thread that a violation from now on is reported in. */
  void blame(GpuThread thread) {
    current = thread.index();
  }

  /** Called when a barrier for the whole block is about to let {@code waiter} go. */
  void checkNoneExited(GpuThread waiter) {
    if (grid.settings().checksBarriers()
        && threads.stream().anyMatch(thread -> thread.state == GpuThread.State.EXITED)) {
      blame(waiter);
      throw new Violation(FaultKind.BARRIER, "not all threads reach it: " + whereabouts());
    }
  }

  private Violation deadlock() {
    threads.stream()
        .filter(thread -> thread.state != GpuThread.State.EXITED)
        .findFirst()
        .ifPresent(this::blame);
    return new Violation(FaultKind.BARRIER, "no thread can go on: " + whereabouts());
  }

  private String whereabouts() {
    Map<String, List<GpuThread>> places = new LinkedHashMap<>();
    for (GpuThread thread : threads) {
      String verb = thread.state == GpuThread.State.EXITED ? "exited" : "waiting";
      String place = verb + " at line " + thread.instruction().position().line();
      places.computeIfAbsent(place, key -> new ArrayList<>()).add(thread);
    }
    List<String> parts = new ArrayList<>();
    places.forEach(
        (place, there) ->
            parts.add("%d %s, from thread %s".formatted(there.size(), place, there.get(0).id())));
    return String.join("; ", parts);
  }

  public Barrier barrier(long number) {
    if (number >= BARRIERS) {
      throw new Violation(FaultKind.BARRIER, "barriers are numbered 0 to 15, not " + number);
    }
    while (barriers.size() <= number) {
      barriers.add(new Barrier(this));
    }
    return barriers.get((int) number);
  }

  /** The initialised mbarriers, by their shared addresses. */
  public Map<Long, Mbarrier> mbarriers() {
    return mbarriers;
  }

  @Nullable RaceDetector races() {
    return races;
  }

  /** The value of {@code %ctaid}. */
  public Dim3 id() {
    return id;
  }

  public Grid grid() {
    return grid;
  }
}
