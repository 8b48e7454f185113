/** Runs the threads of a launch, and models how they wait for each other. Start at {@link Grid}. */
package dev.jllc.sim.machine;
