package dev.jllc.isel.module;

import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Function;
import dev.jllc.ir.LaunchBound;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ptx.Subtarget;
import dev.jllc.ptx.machine.Signature.Directive;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a kernel's attributes into the directives that bound its blocks, registers and clusters.
 */
final class KernelDirectives {
  private final Function kernel;
  private final AttributeSet attributes;
  private final List<Directive> directives = new ArrayList<>();

  private KernelDirectives(Function kernel) {
    this.kernel = kernel;
    attributes = kernel.attributes().function();
  }

  /** As in llc, a target without clusters ignores their attributes. */
  static List<Directive> of(Function kernel, Subtarget subtarget) {
    KernelDirectives bounds = new KernelDirectives(kernel);
    // ptxas rejects the two together, and the exact size says more.
    if (!bounds.add(LaunchBound.BLOCK_SIZE, ".reqntid")) {
      bounds.add(LaunchBound.MAX_BLOCK_SIZE, ".maxntid");
    }
    bounds.add(LaunchBound.MIN_BLOCKS, ".minnctapersm");
    bounds.add(LaunchBound.MAX_REGISTERS, ".maxnreg");
    if (subtarget.sm() >= 90) {
      bounds.addClusters(subtarget);
    }
    return bounds.directives;
  }

  private void addClusters(Subtarget subtarget) {
    boolean blocksAreClusters = attributes.has("nvvm.blocksareclusters");
    if (attributes.has(LaunchBound.CLUSTER_SIZE.attribute()) && !blocksAreClusters) {
      directives.add(new Directive(".explicitcluster"));
    }
    boolean sized = add(LaunchBound.CLUSTER_SIZE, ".reqnctapercluster");
    if (!sized) {
      add(LaunchBound.MAX_CLUSTER_BLOCKS, ".maxclusterrank");
    }
    if (blocksAreClusters) {
      if (!sized || LaunchBound.BLOCK_SIZE.of(kernel).isEmpty()) {
        throw InputError.at(
            kernel, "nvvm.blocksareclusters needs nvvm.reqntid and nvvm.cluster_dim");
      }
      subtarget.require(90, 90, "nvvm.blocksareclusters", kernel);
      directives.add(new Directive(".blocksareclusters"));
    }
  }

  /** Returns whether the kernel has that bound. */
  private boolean add(LaunchBound bound, String directive) {
    List<Integer> numbers = bound.of(kernel);
    if (!numbers.isEmpty()) {
      directives.add(new Directive(directive, numbers));
    }
    return !numbers.isEmpty();
  }
}
