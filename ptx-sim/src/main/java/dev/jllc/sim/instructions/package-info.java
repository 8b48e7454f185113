/** What each PTX instruction does, a family to a class. {@link InstructionSet} gathers them. */
package dev.jllc.sim.instructions;
