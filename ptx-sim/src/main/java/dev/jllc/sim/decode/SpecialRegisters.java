package dev.jllc.sim.decode;

import dev.jllc.sim.Dim3;
import dev.jllc.sim.machine.GpuThread;
import dev.jllc.sim.machine.Warp;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The predefined registers. The device has one multiprocessor, and each block is a cluster. */
final class SpecialRegisters {
  private static final Dim3 ZEROES = new Dim3(0, 0, 0);
  private static final Dim3 ONES = new Dim3(1, 1, 1);
  private static final int WARPS_PER_MULTIPROCESSOR = 64;
  private static final Pattern NOT_MODELLED =
      Pattern.compile(
          "%(envreg\\d+|pm\\d(_64)?|reserved_smem_\\w+|\\w+_smem_size|current_graph_exec)");

  private SpecialRegisters() {}

  static boolean isNotModelled(String name) {
    return NOT_MODELLED.matcher(name).matches();
  }

  static @Nullable ToLongFunction<GpuThread> reader(String name, String selector) {
    if (selector.isEmpty()) {
      return scalar(name);
    }
    Function<GpuThread, Dim3> vector = vector(name);
    if (vector == null) {
      return null;
    }
    return switch (selector) {
      case "x" -> t -> vector.apply(t).x();
      case "y" -> t -> vector.apply(t).y();
      case "z" -> t -> vector.apply(t).z();
      case "w" -> t -> 0;
      default -> null;
    };
  }

  static @Nullable Function<GpuThread, Dim3> vector(String name) {
    return switch (name) {
      case "%tid" -> GpuThread::id;
      case "%ntid" -> t -> t.block().grid().settings().block();
      case "%ctaid", "%clusterid" -> t -> t.block().id();
      case "%nctaid", "%nclusterid" -> t -> t.block().grid().settings().grid();
      case "%cluster_ctaid" -> t -> ZEROES;
      case "%cluster_nctaid" -> t -> ONES;
      default -> null;
    };
  }

  private static @Nullable ToLongFunction<GpuThread> scalar(String name) {
    return switch (name) {
      case "%laneid" -> GpuThread::lane;
      case "%warpid" -> t -> t.index() / Warp.SIZE;
      case "%nwarpid" -> t -> WARPS_PER_MULTIPROCESSOR;
      case "%smid", "%cluster_ctarank", "%is_explicit_cluster" -> t -> 0;
      case "%nsmid", "%gridid", "%cluster_nctarank" -> t -> 1;
      case "%lanemask_eq" -> t -> 1L << t.lane();
      case "%lanemask_lt" -> t -> (1L << t.lane()) - 1;
      case "%lanemask_le" -> t -> (2L << t.lane()) - 1;
      case "%lanemask_ge" -> t -> -1L << t.lane();
      case "%lanemask_gt" -> t -> -2L << t.lane();
      case "%clock", "%clock64", "%globaltimer", "%globaltimer_lo" -> GpuThread::clock;
      case "%clock_hi", "%globaltimer_hi" -> t -> t.clock() >>> Integer.SIZE;
      case "%dynamic_smem_size" -> t -> t.block().grid().settings().sharedBytes();
      default -> null;
    };
  }
}
