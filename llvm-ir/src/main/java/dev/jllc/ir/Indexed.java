package dev.jllc.ir;

import java.util.Arrays;

/** An instruction with constant indices: a path into an aggregate, or a shuffle's mask. */
public final class Indexed extends Instruction {
  /** A shuffle's lane that is poison. */
  public static final int ANY_LANE = -1;

  private final int[] indices;

  public Indexed(Opcode opcode, Type type, int[] indices, Value... operands) {
    super(opcode, type, operands);
    this.indices = indices;
  }

  public int indexCount() {
    return indices.length;
  }

  public int index(int which) {
    return indices[which];
  }

  public boolean hasIndicesOf(Indexed other) {
    return Arrays.equals(indices, other.indices);
  }

  public int[] indices() {
    return indices.clone();
  }

  @Override
  Instruction newTwin(Type type, Value[] values) {
    return new Indexed(opcode(), type, indices, values);
  }
}
