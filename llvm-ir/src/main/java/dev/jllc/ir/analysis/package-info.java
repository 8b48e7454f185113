/** Facts about a function's control flow: the order of its blocks, dominance and loops. */
package dev.jllc.ir.analysis;
