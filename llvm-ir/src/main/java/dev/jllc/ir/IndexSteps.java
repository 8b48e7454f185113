package dev.jllc.ir;

/** Walks the indices of a {@code getelementptr} on scalars, and says what each adds in bytes. */
public final class IndexSteps {
  private final Operation address;
  private final DataLayout layout;
  private Type type;
  private int operand;
  private long stride;
  private long constantBytes;

  public IndexSteps(Operation address, Type sourceType, DataLayout layout) {
    this.address = address;
    this.layout = layout;
    type = sourceType;
  }

  /** Goes to the next index, which at first is the first, if there is one. */
  public boolean next() {
    if (++operand == address.operandCount()) {
      return false;
    }
    long position = index() instanceof ConstantInt known ? known.signed() : 0;
    if (operand > 1 && type.isStruct()) {
      stride = 0;
      constantBytes = layout.offset(type, position);
      type = type.member(position);
    } else {
      type = operand > 1 ? type.element() : type;
      stride = layout.allocationSize(type);
      constantBytes = position * stride;
    }
    return true;
  }

  public Value index() {
    return address.operand(operand);
  }

  /** What the index is multiplied by; 0 for the number of a struct's member. */
  public long stride() {
    return stride;
  }

  /** What the index adds if it is a {@link ConstantInt}, and else 0. */
  public long constantBytes() {
    return constantBytes;
  }
}
