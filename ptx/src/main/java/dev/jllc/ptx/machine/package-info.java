/**
 * Machine IR. There is no list of opcodes: an instruction is a {@link Template} of PTX text and the
 * {@link Operand}s for its holes.
 */
package dev.jllc.ptx.machine;
