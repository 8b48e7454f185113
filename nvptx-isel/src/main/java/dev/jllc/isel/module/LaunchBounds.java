package dev.jllc.isel.module;

import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Function;
import dev.jllc.ir.Names;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ptx.Subtarget;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a kernel's attributes into the directives that bound its blocks, registers and clusters.
 */
final class LaunchBounds {
  private final Function kernel;
  private final AttributeSet attributes;
  private final List<String> directives = new ArrayList<>();

  private LaunchBounds(Function kernel) {
    this.kernel = kernel;
    attributes = kernel.attributes().function();
  }

  /** As in llc, a target without clusters ignores their attributes. */
  static List<String> of(Function kernel, Subtarget subtarget) {
    LaunchBounds bounds = new LaunchBounds(kernel);
    // ptxas rejects the two together, and the exact size says more.
    if (!bounds.add("nvvm.reqntid", ".reqntid", 3)) {
      bounds.add("nvvm.maxntid", ".maxntid", 3);
    }
    bounds.add("nvvm.minctasm", ".minnctapersm", 1);
    bounds.add("nvvm.maxnreg", ".maxnreg", 1);
    if (subtarget.sm() >= 90) {
      bounds.addClusters(subtarget);
    }
    return bounds.directives;
  }

  private void addClusters(Subtarget subtarget) {
    boolean blocksAreClusters = attributes.has("nvvm.blocksareclusters");
    if (attributes.has("nvvm.cluster_dim") && !blocksAreClusters) {
      directives.add(".explicitcluster");
    }
    boolean sized = add("nvvm.cluster_dim", ".reqnctapercluster", 3);
    if (!sized) {
      add("nvvm.maxclusterrank", ".maxclusterrank", 1);
    }
    if (blocksAreClusters) {
      if (!sized || numbers("nvvm.reqntid", 3).isEmpty()) {
        throw InputError.at(
            kernel, "nvvm.blocksareclusters needs nvvm.reqntid and nvvm.cluster_dim");
      }
      subtarget.require(90, 90, "nvvm.blocksareclusters", kernel);
      directives.add(".blocksareclusters");
    }
  }

  /** Returns whether the kernel has that bound. */
  private boolean add(String attribute, String directive, int dimensions) {
    List<String> numbers = numbers(attribute, dimensions);
    if (!numbers.isEmpty()) {
      directives.add(directive + " " + String.join(", ", numbers));
    }
    return !numbers.isEmpty();
  }

  /** None where the attribute is absent or starts with 0, which stands for no bound. */
  private List<String> numbers(String attribute, int dimensions) {
    String text = attributes.text(attribute);
    if (text.isEmpty()) {
      return List.of();
    }
    List<String> numbers = new ArrayList<>();
    for (String field : text.split(",", dimensions)) {
      int number = parse(field);
      if (number == 0 && numbers.isEmpty()) {
        break;
      } else if (number <= 0) {
        throw InputError.at(
            kernel,
            attribute
                + " takes "
                + (dimensions == 1 ? "a positive number" : "up to three positive numbers")
                + ", not "
                + Names.quote(text));
      }
      numbers.add(Integer.toString(number));
    }
    return numbers;
  }

  /** Negative for what is no number. */
  private static int parse(String field) {
    try {
      return Integer.parseInt(field.strip());
    } catch (NumberFormatException e) {
      return -1;
    }
  }
}
