package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Warp;
import dev.jllc.sim.syntax.Type;

/**
 * A matrix that is spread over the registers of a warp. Elements narrower than 32 bits are packed,
 * the first in the lowest bits.
 */
record Fragment(Type type, int[] slots, Layout layout) {
  /** Says where in the row-major matrix a lane's {@code element}th element belongs. */
  @FunctionalInterface
  interface Layout {
    int position(int lane, int element);
  }

  static int perRegister(Type type) {
    return Math.max(1, Integer.SIZE / type.bits());
  }

  /** The fragment in the given operand, where each lane holds {@code elements} elements. */
  static Fragment source(Site site, int operand, Type type, int elements, Layout layout) {
    return new Fragment(
        type, site.sources(operand, register(type), elements / perRegister(type)), layout);
  }

  /** The same for the first operand. */
  static Fragment destination(Site site, Type type, int elements, Layout layout) {
    return new Fragment(
        type, site.destinations(0, register(type), elements / perRegister(type)), layout);
  }

  private static Type register(Type element) {
    return element.bits() < Integer.SIZE ? Type.B32 : element;
  }

  /** Collects the bits of the matrix's {@code size} elements. */
  long[] gather(Warp warp, int size) {
    long[] matrix = new long[size];
    int packed = perRegister(type);
    for (int lane = 0; lane < Warp.SIZE; lane++) {
      long[] r = warp.thread(lane).r;
      for (int i = 0; i < slots.length * packed; i++) {
        matrix[layout.position(lane, i)] = type.lane(r[slots[i / packed]], i % packed);
      }
    }
    return matrix;
  }

  void scatter(Warp warp, long[] matrix) {
    int packed = perRegister(type);
    for (int lane = 0; lane < Warp.SIZE; lane++) {
      for (int register = 0; register < slots.length; register++) {
        long bits = 0;
        for (int i = 0; i < packed; i++) {
          bits |= type.inLane(matrix[layout.position(lane, register * packed + i)], i);
        }
        warp.thread(lane).r[slots[register]] = bits;
      }
    }
  }
}
