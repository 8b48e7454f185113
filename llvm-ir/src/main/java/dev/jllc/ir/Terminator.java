package dev.jllc.ir;

/**
 * The last instruction of a block. The operands are {@code ret [value]}, {@code br target}, {@code
 * br condition, then, else} and {@code switch value, default, (case, target)...}.
 */
public final class Terminator extends Instruction {
  public Terminator(Opcode opcode, Value operand) {
    super(opcode, Type.VOID, operand);
  }

  public Terminator(Opcode opcode, Value... operands) {
    super(opcode, Type.VOID, operands);
  }

  public boolean isConditionalBranch() {
    return opcode() == Opcode.BR && operandCount() == 3;
  }

  public boolean isJump() {
    return opcode() == Opcode.BR && operandCount() == 1;
  }

  /** A switch's default comes first, so case {@code i} leads to successor {@code i + 1}. */
  public int successorCount() {
    if (opcode() == Opcode.BR) {
      return operandCount() == 1 ? 1 : 2;
    }
    return opcode() == Opcode.SWITCH ? operandCount() / 2 : 0;
  }

  public Block successor(int index) {
    return (Block) operand(successorOperand(index));
  }

  public void setSuccessor(int index, Block target) {
    setOperand(successorOperand(index), target);
  }

  private int successorOperand(int index) {
    if (opcode() == Opcode.SWITCH) {
      return 2 * index + 1;
    }
    return operandCount() == 1 ? 0 : index + 1;
  }

  public int caseCount() {
    return operandCount() / 2 - 1;
  }

  public ConstantInt caseValue(int index) {
    return (ConstantInt) operand(2 * index + 2);
  }

  public void addCase(ConstantInt value, Block target) {
    addOperand(value);
    addOperand(target);
    edgesChanged();
  }

  /** The last case takes the place of the one removed. */
  public void removeCase(int index) {
    removeOperand(2 * index + 3);
    removeOperand(2 * index + 2);
    edgesChanged();
  }

  @Override
  Instruction newTwin(Type type, Value[] values) {
    return new Terminator(opcode(), values);
  }
}
