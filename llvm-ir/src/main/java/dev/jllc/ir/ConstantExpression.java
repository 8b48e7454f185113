package dev.jllc.ir;

import java.util.List;

/** A cast, a {@code getelementptr} or an arithmetic operation on constants. */
public final class ConstantExpression extends Constant implements Operation {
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

  @Override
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

  @Override
  public int operandCount() {
    return operands.length;
  }

  @Override
  public Constant operand(int index) {
    return operands[index];
  }

  @Override
  public Constant[] operands() {
    return operands.clone();
  }

  @Override
  public List<Constant> constituents() {
    return List.of(operands);
  }
}
