/** LLVM's bitstream container: nested blocks of records, packed by abbreviations. */
package dev.jllc.reader.bitcode.stream;
