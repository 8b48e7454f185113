package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jllc.ir.Attribute;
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
  final byte[] bytes;
  final long hash;
  @Nullable Symbol nextInBucket;

  @Nullable Keyword keyword;
  @Nullable Value local;
  @Nullable GlobalValue global;
  @Nullable Type type;

  /** The attribute that the word is when it has no argument, once it was met as one. */
  @Nullable Attribute flag;

  Symbol(byte[] bytes, long hash) {
    this.text = new String(bytes, ISO_8859_1);
    this.bytes = bytes;
    this.hash = hash;
  }
}
