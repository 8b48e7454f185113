/**
 * Resolves a parsed module's names to registers and addresses, and turns its functions into
 * routines that can run. Start at {@link Program}.
 */
package dev.jllc.sim.decode;
