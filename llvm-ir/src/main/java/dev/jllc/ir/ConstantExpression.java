package dev.jllc.ir;

/** A cast, a {@code getelementptr} or an arithmetic operation on constants. */
public final class ConstantExpression extends Constant {
  private final Opcode opcode;
  private final int flags;
  private final Type sourceType;
  private final Constant[] operands;

  ConstantExpression(Opcode opcode, int flags, Type type, Type sourceType, Constant[] operands) {
    super(type);
    this.opcode = opcode;
    this.flags = flags;
    this.sourceType = sourceType;
    this.operands = operands;
  }

  public Opcode opcode() {
    return opcode;
  }

  /** See {@link Flags}. */
  public int flags() {
    return flags;
  }

  /** What a {@code getelementptr} indexes; {@code void} for other opcodes. */
  public Type sourceType() {
    return sourceType;
  }

  public int operandCount() {
    return operands.length;
  }

  public Constant operand(int index) {
    return operands[index];
  }
}
