package dev.jllc.ptx.machine;

import dev.jllc.ir.Instruction;
import dev.jllc.ptx.RegisterClass;
import org.jspecify.annotations.Nullable;

/**
 * A PTX instruction, or a fixed sequence of them.
 *
 * @param definitions how many of the operands, from the first on, are registers that it writes
 * @param origin the IR instruction that it was selected for, which has the source location
 */
public record MachineInstruction(
    Template template, int definitions, Operand[] operands, @Nullable Instruction origin) {
  private static final Template[] MOVES = moves();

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

  public Register definition(int index) {
    return (Register) operands[index];
  }
}
