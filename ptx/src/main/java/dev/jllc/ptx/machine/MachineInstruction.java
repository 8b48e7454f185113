package dev.jllc.ptx.machine;

import dev.jllc.ir.Instruction;
import dev.jllc.ptx.RegisterClass;
import org.jspecify.annotations.Nullable;

/** A PTX instruction, or a fixed sequence of them. It is in at most one {@link InstructionList}. */
public final class MachineInstruction {
  private static final Template[] MOVES = moves();

  private final Template template;
  private final int definitions;
  private final Operand[] operands;
  private final @Nullable Instruction origin;
  @Nullable MachineInstruction next;

  public MachineInstruction(
      Template template, int definitions, Operand[] operands, @Nullable Instruction origin) {
    this.template = template;
    this.definitions = definitions;
    this.operands = operands;
    this.origin = origin;
  }

  private static Template[] moves() {
    Template[] moves = new Template[RegisterClass.values().length];
    for (RegisterClass registerClass : RegisterClass.values()) {
      moves[registerClass.ordinal()] = Template.of("mov" + registerClass.type() + " $0, $1;");
    }
    return moves;
  }

  public static MachineInstruction move(Register to, Operand from, @Nullable Instruction origin) {
    return new MachineInstruction(
        MOVES[to.registerClass().ordinal()], 1, new Operand[] {to, from}, origin);
  }

  public Template template() {
    return template;
  }

  /** How many of the operands, from the first on, are registers that it writes. */
  public int definitions() {
    return definitions;
  }

  public Register definition(int index) {
    return (Register) operands[index];
  }

  /** The array is the instruction's own. */
  public Operand[] operands() {
    return operands;
  }

  /** The IR instruction that it was selected for, which has the source location. */
  public @Nullable Instruction origin() {
    return origin;
  }

  public @Nullable MachineInstruction next() {
    return next;
  }
}
