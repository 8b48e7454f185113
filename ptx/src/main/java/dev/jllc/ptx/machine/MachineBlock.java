package dev.jllc.ptx.machine;

import dev.jllc.ir.Instruction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Straight-line instructions, and the way out of them. With no selector the block has at most one
 * successor; a predicate selects the first of two; a 32-bit register indexes all of them.
 */
public final class MachineBlock {
  /**
   * A register that takes {@code sources[i]} on the way from {@code from[i]}; null is undefined.
   */
  public record Merge(Register result, MachineBlock[] from, @Nullable Operand[] sources) {}

  private static final MachineBlock[] NOWHERE = {};

  int id;
  private final List<Merge> phis = new ArrayList<>(0);
  private final InstructionList instructions = new InstructionList();
  private @Nullable Register selector;
  private MachineBlock[] successors = NOWHERE;
  private @Nullable Instruction exitOrigin;
  private boolean unrollingForbidden;

  MachineBlock(int id) {
    this.id = id;
  }

  /** The block's place in its function. */
  public int id() {
    return id;
  }

  /** A live list, empty after allocation. */
  public List<Merge> phis() {
    return phis;
  }

  public InstructionList instructions() {
    return instructions;
  }

  public @Nullable MachineInstruction first() {
    return instructions.first();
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
