package dev.jllc.sim.memory;

import dev.jllc.sim.syntax.Space;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The storage of one variable, buffer or allocation.
 *
 * @param base its address in its own state space
 * @param bytes little-endian
 */
public record Region(String name, Space space, long base, ByteBuffer bytes) {
  /** What registers and memory hold before they are written: conspicuous, and no valid address. */
  public static final long UNDEFINED = 0xcdcd_cdcd_cdcd_cdcdL;

  public static ByteBuffer zeroes(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  public static ByteBuffer undefined(int size) {
    byte[] bytes = new byte[size];
    Arrays.fill(bytes, (byte) UNDEFINED);
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  public int size() {
    return bytes.capacity();
  }

  public long end() {
    return base + size();
  }

  public boolean contains(long address, int length) {
    long offset = address - base;
    return offset >= 0 && offset <= size() - length;
  }

  /** Reads 1, 2, 4 or 8 bytes, zero-extended. */
  public long read(int offset, int length) {
    return switch (length) {
      case 1 -> Byte.toUnsignedLong(bytes.get(offset));
      case 2 -> Short.toUnsignedLong(bytes.getShort(offset));
      case 4 -> Integer.toUnsignedLong(bytes.getInt(offset));
      default -> bytes.getLong(offset);
    };
  }

  /** Writes 1, 2, 4 or 8 bytes. */
  public void write(int offset, int length, long value) {
    switch (length) {
      case 1 -> bytes.put(offset, (byte) value);
      case 2 -> bytes.putShort(offset, (short) value);
      case 4 -> bytes.putInt(offset, (int) value);
      default -> bytes.putLong(offset, value);
    }
  }

  /** Says where an address lies in relation to this region. */
  public String describe(long address) {
    return "offset %d of %s (%d bytes of %s memory)".formatted(address - base, name, size(), space);
  }
}
