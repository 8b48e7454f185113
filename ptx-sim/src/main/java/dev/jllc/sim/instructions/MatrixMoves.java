package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Address;
import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Op;
import dev.jllc.sim.machine.Span;
import dev.jllc.sim.machine.Warp;
import dev.jllc.sim.memory.Access;
import dev.jllc.sim.syntax.Type;
import java.util.function.Consumer;

/**
 * {@code ldmatrix}, {@code stmatrix} and {@code movmatrix}, for 8 × 8 matrices of 16-bit elements.
 */
final class MatrixMoves {
  private static final int SIDE = 8;
  private static final int ELEMENT_BYTES = 2;

  private MatrixMoves() {}

  static Op decode(Site site) {
    if (!site.has("m8n8")) {
      throw site.unsupported();
    }
    Type type = site.type(Type.B16);
    String repeat = site.oneOf("x1", "x2", "x4");
    int count = repeat.isEmpty() ? 1 : Integer.parseInt(repeat.substring(1));
    Fragment.Layout layout = site.has("trans") ? MatrixMoves::transposed : Mma::accumulator;
    return Mma.ofWholeWarp(
        site,
        switch (site.instruction().mnemonic()) {
          case "ldmatrix" ->
              load(
                  Fragment.destination(site, type, 2 * count, layout),
                  site.address(1, site.space()));
          case "stmatrix" ->
              store(
                  Fragment.source(site, 1, type, 2 * count, layout), site.address(0, site.space()));
          default -> {
            Fragment to = Fragment.destination(site, type, 2, layout);
            Fragment from = Fragment.source(site, 1, type, 2, Mma::accumulator);
            yield warp -> to.scatter(warp, from.gather(warp, SIDE * SIDE));
          }
        });
  }

  private static int transposed(int lane, int element) {
    return element / 2 * SIDE * SIDE + (lane % 4 * 2 + element % 2) * SIDE + lane / 4;
  }

  /** Lane i gives the address of row i, counted through all the matrices. */
  private static Consumer<Warp> load(Fragment fragment, Address address) {
    int rows = fragment.slots().length * SIDE;
    return warp -> {
      long[] elements = new long[rows * SIDE];
      for (int row = 0; row < rows; row++) {
        Span span = address.access(warp.actAs(row), SIDE * ELEMENT_BYTES, Access.LOAD);
        for (int i = 0; i < SIDE; i++) {
          elements[row * SIDE + i] = span.read(i * ELEMENT_BYTES, ELEMENT_BYTES);
        }
      }
      fragment.scatter(warp, elements);
    };
  }

  private static Consumer<Warp> store(Fragment fragment, Address address) {
    int rows = fragment.slots().length * SIDE;
    return warp -> {
      long[] elements = fragment.gather(warp, rows * SIDE);
      for (int row = 0; row < rows; row++) {
        Span span = address.access(warp.actAs(row), SIDE * ELEMENT_BYTES, Access.STORE);
        for (int i = 0; i < SIDE; i++) {
          span.write(i * ELEMENT_BYTES, ELEMENT_BYTES, elements[row * SIDE + i]);
        }
      }
    };
  }
}
