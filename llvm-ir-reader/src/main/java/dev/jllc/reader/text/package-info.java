/**
 * Reads LLVM's text by recursive descent. Start at {@link ModuleParser}; each other parser takes
 * one part of the grammar from the {@link Lexer}.
 */
package dev.jllc.reader.text;
