package dev.jllc.ir;

import dev.jllc.ir.diag.InputError;
import java.util.ArrayList;
import java.util.List;

/** An attribute that bounds a kernel's blocks, registers or clusters. */
public enum LaunchBound {
  BLOCK_SIZE("nvvm.reqntid", 3),
  MAX_BLOCK_SIZE("nvvm.maxntid", 3),
  MIN_BLOCKS("nvvm.minctasm", 1),
  MAX_REGISTERS("nvvm.maxnreg", 1),
  CLUSTER_SIZE("nvvm.cluster_dim", 3),
  MAX_CLUSTER_BLOCKS("nvvm.maxclusterrank", 1);

  private final String attribute;
  private final int dimensions;

  LaunchBound(String attribute, int dimensions) {
    this.attribute = attribute;
    this.dimensions = dimensions;
  }

  public String attribute() {
    return attribute;
  }

  /**
   * The numbers that the kernel gives, which are positive; a dimension that it leaves out is 1.
   * There are none where the attribute is absent or starts with 0, which stands for no bound.
   */
  public List<Integer> of(Function kernel) {
    String text = kernel.attributes().function().text(attribute);
    if (text.isEmpty()) {
      return List.of();
    }
    List<Integer> numbers = new ArrayList<>(dimensions);
    for (String field : text.split(",", dimensions)) {
      int number = parse(field);
      if (number == 0 && numbers.isEmpty()) {
        break;
      } else if (number <= 0) {
        String wanted = dimensions == 1 ? "a positive number" : "up to three positive numbers";
        throw InputError.at(kernel, attribute + " takes " + wanted + ", not " + Names.quote(text));
      }
      numbers.add(number);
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
