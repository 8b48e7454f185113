/** The names of numbers that both the readers and the printers need. */
package dev.jllc.ir.words;
