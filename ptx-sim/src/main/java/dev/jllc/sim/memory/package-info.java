/** The state spaces, as regions that check each access. */
package dev.jllc.sim.memory;
