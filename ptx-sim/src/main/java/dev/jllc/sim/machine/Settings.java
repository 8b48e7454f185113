package dev.jllc.sim.machine;

import dev.jllc.sim.Dim3;
import java.util.function.Consumer;

/**
 * How a kernel is launched.
 *
 * @param sharedBytes the size of dynamic shared memory
 * @param stepLimit the most instructions that the threads of one block may execute in all
 * @param output takes the text of each {@code printf}
 */
public record Settings(
    Dim3 grid,
    Dim3 block,
    int sharedBytes,
    long stepLimit,
    boolean checksRaces,
    boolean checksBarriers,
    Consumer<String> output) {}
