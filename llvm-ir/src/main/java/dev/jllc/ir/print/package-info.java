/**
 * Prints IR as LLVM's text. {@link IrPrinter} lays out a module, and each speller writes one kind
 * of thing in it.
 */
package dev.jllc.ir.print;
