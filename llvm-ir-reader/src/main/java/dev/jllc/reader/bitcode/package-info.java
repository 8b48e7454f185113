/**
 * Gives LLVM's bitcode records their meaning. Start at {@link BitcodeReader} and {@link
 * ModuleReader}. Records name things by number, and the tables hold what the numbers stand for.
 */
package dev.jllc.reader.bitcode;
