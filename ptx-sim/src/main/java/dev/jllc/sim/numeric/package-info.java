/** Floating-point arithmetic in PTX's formats and rounding modes. */
package dev.jllc.sim.numeric;
