package dev.jllc.reader.bitcode;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;

/** Writes bitcode without abbreviations, for what no LLVM of today will write. */
final class Bitstream {
  private static final int CODE_WIDTH = 4;

  private final BitSet bits = new BitSet();
  private final Deque<Integer> openLengths = new ArrayDeque<>();
  private int position;

  Bitstream() {
    fixed(0xDEC04342L, 32);
  }

  Bitstream enter(int sectionId) {
    fixed(1, openLengths.isEmpty() ? 2 : CODE_WIDTH);
    variable(sectionId, 8);
    variable(CODE_WIDTH, 4);
    position = (position + 31) & -32;
    openLengths.push(position);
    fixed(0, 32);
    return this;
  }

  Bitstream leave() {
    fixed(0, CODE_WIDTH);
    int end = (position + 31) & -32;
    position = openLengths.pop();
    fixed((end - position) / 32 - 1, 32);
    position = end;
    return this;
  }

  Bitstream record(int code, long... fields) {
    return record(code, fields, "");
  }

  /** A record that ends in the characters of {@code text}. */
  Bitstream record(int code, long[] fields, String text) {
    fixed(3, CODE_WIDTH);
    variable(code, 6);
    variable(fields.length + (long) text.length(), 6);
    Arrays.stream(fields).forEach(field -> variable(field, 6));
    text.chars().forEach(c -> variable(c, 6));
    return this;
  }

  Bitstream text(int code, String text) {
    return record(code, new long[0], text);
  }

  /** Ends the sections that are still open. */
  byte[] finish() {
    while (!openLengths.isEmpty()) {
      leave();
    }
    return Arrays.copyOf(bits.toByteArray(), position / 8);
  }

  private void fixed(long value, int width) {
    for (int bit = 0; bit < width; bit++) {
      bits.set(position++, ((value >>> bit) & 1) != 0);
    }
  }

  private void variable(long value, int width) {
    long more = 1L << (width - 1);
    long left = value;
    for (; Long.compareUnsigned(left, more) >= 0; left >>>= width - 1) {
      fixed((left & (more - 1)) | more, width);
    }
    fixed(left, width);
  }
}
