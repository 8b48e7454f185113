package dev.jllc.reader.text;

import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * A distinct spelling in the text, with what it denotes after each sigil. The lexer finds it with
 * one probe, so that no parser looks a name up again.
 */
final class Symbol {
  final String text;
  final long key;

  /** The spelling is also here, from {@link #start} on. */
  final byte[] bytes;

  final int start;
  @Nullable Symbol nextInBucket;
  @Nullable Keyword keyword;
  @Nullable Value local;
  @Nullable GlobalValue global;
  @Nullable Type type;

  Symbol(String text, long key, byte[] bytes, int start) {
    this.text = text;
    this.key = key;
    this.bytes = bytes;
    this.start = start;
  }
}
