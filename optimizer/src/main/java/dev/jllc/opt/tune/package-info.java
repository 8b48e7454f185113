/**
 * Passes on lowered IR that do what ptxas cannot do for itself. Each earns its place by what it
 * changes after ptxas; docs/performance.md has the figures of those that can be left out.
 */
package dev.jllc.opt.tune;
