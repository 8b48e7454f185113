package dev.jllc.sim.machine;

import dev.jllc.sim.Dim3;
import dev.jllc.sim.memory.AddressMap;
import dev.jllc.sim.memory.Arena;
import dev.jllc.sim.memory.Heap;
import dev.jllc.sim.memory.Memory;
import dev.jllc.sim.syntax.Space;

/** One launch of a kernel. Its blocks run one after another. */
public record Grid(
    Routine kernel,
    Settings settings,
    AddressMap map,
    Arena global,
    Heap heap,
    Arena constants,
    Arena parameters,
    Arena shared) {

  /** Runs every block, or throws a {@link ThreadFault}. */
  public void run() {
    var block = new Block(this);
    Dim3 size = settings.grid();
    for (int z = 0; z < size.z(); z++) {
      for (int y = 0; y < size.y(); y++) {
        for (int x = 0; x < size.x(); x++) {
          block.run(new Dim3(x, y, z));
        }
      }
    }
  }

  Memory newThreadMemory() {
    return new Memory(map, global, constants, parameters, shared, new Arena(Space.LOCAL, map));
  }
}
