/** Errors and warnings about the input, and the places in it that they point to. */
package dev.jllc.ir.diag;
