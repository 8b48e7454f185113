package dev.jllc.ir;

/**
 * {@code load pointer}, {@code store value, pointer}, {@code atomicrmw pointer, value}, {@code
 * cmpxchg pointer, expected, value} or {@code fence}.
 */
public final class MemoryAccess extends Instruction {
  private long alignment;
  private Ordering ordering = Ordering.NOT_ATOMIC;
  private Ordering failureOrdering = Ordering.NOT_ATOMIC;
  private AtomicOperation operation = AtomicOperation.XCHG;
  private String scope = "";

  public MemoryAccess(Opcode opcode, Type type, long alignment, Value... operands) {
    super(opcode, type, operands);
    this.alignment = alignment;
  }

  /** Which operand is the address. */
  public int pointerIndex() {
    return opcode() == Opcode.STORE ? 1 : 0;
  }

  public Value pointer() {
    return operand(pointerIndex());
  }

  /** The type of what is read or written. */
  public Type accessType() {
    return opcode() == Opcode.LOAD ? type() : operand(1 - pointerIndex()).type();
  }

  /** Never 0 but for a fence: the reader fills in the type's alignment. */
  public long alignment() {
    return alignment;
  }

  public void setAlignment(long alignment) {
    this.alignment = alignment;
  }

  public Ordering ordering() {
    return ordering;
  }

  public void setOrdering(Ordering ordering) {
    this.ordering = ordering;
  }

  public Ordering failureOrdering() {
    return failureOrdering;
  }

  public void setFailureOrdering(Ordering failureOrdering) {
    this.failureOrdering = failureOrdering;
  }

  public AtomicOperation operation() {
    return operation;
  }

  public void setOperation(AtomicOperation operation) {
    this.operation = operation;
  }

  /** The {@code syncscope}; empty for the whole system. */
  public String scope() {
    return scope;
  }

  public void setScope(String scope) {
    this.scope = scope;
  }

  /** Neither volatile nor atomic. */
  public boolean isPlain() {
    return ordering == Ordering.NOT_ATOMIC && !has(Flags.VOLATILE);
  }

  int memoryEffects() {
    if (!isPlain()) {
      return Effects.UNKNOWN;
    }
    return Effects.OPERANDS_ONLY | (opcode() == Opcode.LOAD ? Effects.READS : Effects.WRITES);
  }

  @Override
  Instruction newTwin(Type type, Value[] values) {
    MemoryAccess twin = new MemoryAccess(opcode(), type, alignment, values);
    twin.ordering = ordering;
    twin.failureOrdering = failureOrdering;
    twin.operation = operation;
    twin.scope = scope;
    return twin;
  }
}
