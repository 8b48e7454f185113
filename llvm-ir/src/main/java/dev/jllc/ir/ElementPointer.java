package dev.jllc.ir;

/** {@code getelementptr}: the base, then the indices. */
public final class ElementPointer extends Instruction {
  private Type sourceType;

  public ElementPointer(Type type, Type sourceType, Value... operands) {
    super(Opcode.GETELEMENTPTR, type, operands);
    this.sourceType = sourceType;
  }

  public Type sourceType() {
    return sourceType;
  }

  public void setSourceType(Type sourceType) {
    this.sourceType = sourceType;
  }

  public Value base() {
    return operand(0);
  }

  /** Whether this adds its one index to the base as bytes, the only form in lowered IR. */
  public boolean isByteOffset() {
    return sourceType == Type.I8 && operandCount() == 2;
  }

  @Override
  Instruction newTwin(Type type, Value[] values) {
    return new ElementPointer(type, sourceType, values);
  }
}
