package dev.jllc.ptx;

import dev.jllc.ir.Type;

/**
 * One register's share of a value.
 *
 * @param type a legal type, whose low {@code bits} hold the share; the bits above are unspecified
 * @param bitOffset where the share lies when the value is in memory; a multiple of 8, except in
 *     vectors whose lanes are not whole bytes
 */
public record Part(Type type, long bitOffset, int bits) {
  public long byteOffset() {
    return bitOffset / 8;
  }
}
