/**
 * Selects the instructions of function bodies. {@link Selector} is the way in, and {@link
 * FunctionSelector} walks one body. Most instructions are matched by the generated rules; the
 * classes here take what a rule cannot say, such as calls, memory accesses and inline asm.
 */
package dev.jllc.isel;
