package dev.jllc.sim.memory;

import dev.jllc.sim.syntax.Space;
import java.util.List;

/**
 * Where the state spaces lie. No two share an address, and only global addresses are generic ones
 * too, so a missing or mistaken {@code cvta} cannot go unnoticed.
 */
public final class AddressMap {
  /** Functions have addresses from here on. */
  public static final long CODE = 0x0300_0000;

  private static final long WINDOW_SIZE = 0x0800_0000;
  private static final List<Space> WINDOWED =
      List.of(Space.SHARED, Space.LOCAL, Space.CONST, Space.PARAM);

  private final int addressBits;
  private final long firstWindow;
  private final long globalStart;

  public AddressMap(int addressBits) {
    this.addressBits = addressBits;
    // With 64 bits, no generic address survives being cut to 32.
    firstWindow = addressBits == 64 ? 0x7e00_1000_0000L : 0x1000_0000;
    globalStart = addressBits == 64 ? 0x7f00_4000_0000L : 0x4000_0000;
  }

  public int addressBytes() {
    return addressBits / 8;
  }

  /** The first address of a space other than the generic one. */
  public long start(Space space) {
    return switch (space) {
      case SHARED -> 0x0001_0000;
      case CONST -> 0x0100_0000;
      case PARAM -> 0x0200_0000;
      case LOCAL -> 0x0400_0000;
      default -> globalStart;
    };
  }

  /** The address after the last of a space other than the generic one. */
  public long limit(Space space) {
    return switch (space) {
      case SHARED -> start(Space.CONST);
      case CONST -> start(Space.PARAM);
      case PARAM -> CODE;
      case LOCAL -> WINDOW_SIZE;
      default -> addressBits == 64 ? 1L << 47 : 1L << 32;
    };
  }

  /** What {@code cvta} adds to an address in {@code space}. */
  public long window(Space space) {
    return space == Space.GLOBAL ? 0 : firstWindow + WINDOWED.indexOf(space) * WINDOW_SIZE;
  }

  /** The space that a generic address points into. */
  public Space spaceOfGeneric(long address) {
    long offset = address - firstWindow;
    return offset >= 0 && offset < WINDOWED.size() * WINDOW_SIZE
        ? WINDOWED.get((int) (offset / WINDOW_SIZE))
        : Space.GLOBAL;
  }

  /** Whether {@code address} lies among the addresses of {@code space}. */
  public boolean covers(Space space, long address) {
    return address >= start(space) && address < limit(space);
  }
}
