package dev.jllc.sim.machine;

/** What a decoded instruction does to one thread. */
@FunctionalInterface
public interface Op {
  Op NOTHING = thread -> {};

  void execute(GpuThread thread);

  default Op then(Op next) {
    return thread -> {
      execute(thread);
      next.execute(thread);
    };
  }
}
