/**
 * Peephole rewrites that may make new instructions. {@link Combine} drives the classes of rules.
 */
package dev.jllc.opt.combine;
