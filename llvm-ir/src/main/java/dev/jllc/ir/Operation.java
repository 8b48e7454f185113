package dev.jllc.ir;

/** An opcode applied to operands, whether as the program runs or in a constant. */
public sealed interface Operation permits Instruction, ConstantExpression {
  Opcode opcode();

  int operandCount();

  Value operand(int index);

  /** A snapshot of the operands. */
  Value[] operands();
}
