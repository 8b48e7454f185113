/** Passes across functions: inlining, inferred attributes and the removal of unused globals. */
package dev.jllc.opt.calls;
