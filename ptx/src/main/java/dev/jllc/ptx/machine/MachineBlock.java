package dev.jllc.ptx.machine;

import dev.jllc.ir.Instruction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Straight-line instructions, and the way out of them. With no selector the block has at most one
 * successor; a predicate selects the first of two; a 32-bit register indexes a table of them.
 */
public final class MachineBlock extends InstructionList {
  /**
   * A register that takes {@code sources[i]} on the way from {@code from[i]}; null is undefined.
   */
  public record Merge(Register result, MachineBlock[] from, @Nullable Operand[] sources) {}

  private static final MachineBlock[] NOWHERE = {};
  private static final int[] NO_TABLE = {};

  int id;
  private List<Merge> phis = List.of();
  private @Nullable Register selector;
  private MachineBlock[] successors = NOWHERE;
  private int[] table = NO_TABLE;
  private @Nullable Instruction exitOrigin;
  private boolean unrollingForbidden;

  MachineBlock(int id) {
    this.id = id;
  }

  /** The block's place in its function. */
  public int id() {
    return id;
  }

  /** Empty after allocation. */
  public List<Merge> phis() {
    return phis;
  }

  public void addPhi(Merge phi) {
    if (phis.isEmpty()) {
      phis = new ArrayList<>(2);
    }
    phis.add(phi);
  }

  public void removePhis() {
    phis = List.of();
  }

  public void setExit(@Nullable Register selector, MachineBlock[] successors, Instruction origin) {
    this.selector = selector;
    this.successors = successors;
    exitOrigin = origin;
  }

  public @Nullable Register selector() {
    return selector;
  }

  public MachineBlock[] successors() {
    return successors;
  }

  /** For each value of a 32-bit selector, the index of its successor; else empty. */
  public int[] table() {
    return table;
  }

  public void setTable(int[] table) {
    this.table = table;
  }

  public @Nullable Instruction exitOrigin() {
    return exitOrigin;
  }

  /** Whether the block heads a loop that ptxas must not unroll. */
  public boolean isUnrollingForbidden() {
    return unrollingForbidden;
  }

  public void forbidUnrolling() {
    unrollingForbidden = true;
  }
}
