package dev.jllc.reader.text;

import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Type;
import org.jspecify.annotations.Nullable;

/** A distinct spelling in the text, with what it denotes outside functions after each sigil. */
final class Symbol {
  final String text;
  @Nullable Keyword keyword;
  @Nullable GlobalValue global;
  @Nullable Type type;

  Symbol(String text) {
    this.text = text;
  }
}
