package dev.jllc.ir;

/** Stack memory. The one operand is the number of elements. */
public final class Alloca extends Instruction {
  private Type allocatedType;
  private long alignment;

  public Alloca(Type type, Type allocatedType, Value count, long alignment) {
    super(Opcode.ALLOCA, type, count);
    this.allocatedType = allocatedType;
    this.alignment = alignment;
  }

  public Type allocatedType() {
    return allocatedType;
  }

  public void setAllocatedType(Type allocatedType) {
    this.allocatedType = allocatedType;
  }

  /** Never 0: the reader fills in the type's alignment. */
  public long alignment() {
    return alignment;
  }

  public void setAlignment(long alignment) {
    this.alignment = alignment;
  }

  /** Whether it has a fixed place in the frame. */
  public boolean isStatic() {
    return operand(0) instanceof ConstantInt && block().previous() == null;
  }

  @Override
  Instruction newTwin(Type type, Value[] values) {
    return new Alloca(type, allocatedType, values[0], alignment);
  }
}
