package dev.jllc.opt.simplify;

import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Call;
import dev.jllc.ir.Function;
import dev.jllc.ir.Type;

/** The ranges of PTX's special registers, narrowed by a kernel's declared block size. */
final class SpecialRegisters {
  private static final String PREFIX = "llvm.nvvm.read.ptx.sreg.";
  private static final int WARP_SIZE = 32;
  private static final int MAX_THREADS = 1024;
  private static final int MAX_THREADS_Z = 64;
  private static final int MAX_BLOCKS_Y_Z = 65535;

  private SpecialRegisters() {}

  /** Adds to {@code known} what holds of the register that the call reads, if it reads one. */
  static KnownBits narrow(Call call, KnownBits known) {
    Function callee = call.calledFunction();
    if (callee == null || !callee.hasIntrinsicName() || call.type() != Type.I32) {
      return known;
    }
    String register = callee.name();
    int axis = register.charAt(register.length() - 1) - 'x';
    int blocks = axis == 0 ? Integer.MAX_VALUE : MAX_BLOCKS_Y_Z;
    return switch (register) {
      case PREFIX + "tid.x", PREFIX + "tid.y", PREFIX + "tid.z" ->
          known.within(0, maxThreads(call, axis) - 1);
      case PREFIX + "ntid.x", PREFIX + "ntid.y", PREFIX + "ntid.z" ->
          known.within(1, maxThreads(call, axis));
      case PREFIX + "ctaid.x", PREFIX + "ctaid.y", PREFIX + "ctaid.z" ->
          known.within(0, blocks - 1);
      case PREFIX + "nctaid.x", PREFIX + "nctaid.y", PREFIX + "nctaid.z" -> known.within(1, blocks);
      case PREFIX + "laneid" -> known.within(0, WARP_SIZE - 1);
      case PREFIX + "warpsize" -> known.within(WARP_SIZE, WARP_SIZE);
      default -> known;
    };
  }

  private static long maxThreads(Call call, int axis) {
    long limit = axis == 2 ? MAX_THREADS_Z : MAX_THREADS;
    if (!call.isAttached() || !call.block().isAttached() || !call.function().isKernel()) {
      return limit;
    }
    AttributeSet attributes = call.function().attributes().function();
    String required = attributes.text("nvvm.reqntid");
    if (!required.isEmpty()) {
      return Math.min(limit, extent(required, axis));
    }
    // maxntid bounds only the product of the extents.
    String largest = attributes.text("nvvm.maxntid");
    return largest.isEmpty()
        ? limit
        : Math.min(limit, extent(largest, 0) * extent(largest, 1) * extent(largest, 2));
  }

  /** One of the numbers in {@code "x,y,z"}; the limit where it is not a plain positive number. */
  private static long extent(String extents, int axis) {
    long extent = 0;
    int field = 0;
    for (int i = 0; i < extents.length(); i++) {
      char c = extents.charAt(i);
      if (c == ',') {
        field++;
      } else if (c < '0' || c > '9') {
        return MAX_THREADS;
      } else if (field == axis) {
        extent = Math.min(MAX_THREADS, 10 * extent + c - '0');
      }
    }
    if (field < axis) {
      return 1;
    }
    return extent == 0 ? MAX_THREADS : extent;
  }
}
