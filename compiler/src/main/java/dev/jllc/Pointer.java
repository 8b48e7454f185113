package dev.jllc;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.jllc.ir.ElementPointer;
import dev.jllc.ir.Flags;
import dev.jllc.ir.MemoryAccess;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Ordering;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * The address of an element in memory. Accesses take it to be aligned to the element's size, unless
 * {@link #aligned} says otherwise.
 */
public final class Pointer extends Operand {
  private static final int NATURAL = 0;

  private final int alignment;

  /** Null where loads and stores are plain. */
  private final Atomic.@Nullable Order order;

  private final Atomic.Scope scope;

  Pointer(ModuleBuilder module, Body.@Nullable Region region, Value value, DataType type) {
    super(module, region, value, type);
    alignment = NATURAL;
    order = null;
    scope = Atomic.Scope.DEVICE;
  }

  private Pointer(Pointer base, int alignment, Atomic.@Nullable Order order, Atomic.Scope scope) {
    super(base.module, base.region, base.value, base.type());
    this.alignment = alignment;
    this.order = order;
    this.scope = scope;
  }

  /**
   * The address {@code index} elements further on, in the same array or just past its end. It has
   * neither the alignment nor the order that were given to this one.
   */
  public Pointer at(Operand index) {
    checkArgument(
        index.type().isInteger() && !index.type().isVector(),
        "an index must be an integer, not %s",
        index.type());
    Body body = module.body();
    Value base = body.use(this);
    Value wide = body.use(index.convert(DataType.I64));
    ElementPointer element =
        new ElementPointer(base.type(), body.type(type().element()), base, wide);
    element.setFlags(Flags.INBOUNDS | Flags.NUSW);
    return body.result(body.emit().insert(element), type()).asPointer();
  }

  /** {@link #at(Operand)} with a constant. */
  public Pointer at(long index) {
    return at(module.constant(DataType.I64, index));
  }

  /** The same address as that of another type, such as a vector of the elements. */
  public Pointer to(DataType element) {
    return reinterpret(element.pointer(type().space())).asPointer();
  }

  /** The same address, which accesses take to be a multiple of {@code bytes}, a power of two. */
  public Pointer aligned(int bytes) {
    return new Pointer(this, checkAlignment(bytes), order, scope);
  }

  /** The same address, at which all accesses are atomic with that order and scope. */
  public Pointer ordered(Atomic.Order order, Atomic.Scope scope) {
    return new Pointer(this, alignment, requireNonNull(order), requireNonNull(scope));
  }

  /** Reads the element. */
  public Operand load() {
    Body body = module.body();
    DataType element = type().element();
    MemoryAccess load = body.emit().load(body.type(element), body.use(this), alignment());
    return body.result(order == null ? load : makeAtomic(load), element);
  }

  /** Writes the element. */
  public void store(Operand element) {
    Body body = module.body();
    MemoryAccess store = body.emit().store(written(element), body.use(this), alignment());
    if (order != null) {
      makeAtomic(store);
    }
  }

  /**
   * Updates the element in one step, and returns its old value. That is relaxed and device-wide,
   * unless {@link #ordered} says otherwise.
   */
  public Operand atomic(Atomic operation, Operand operand) {
    Body body = module.body();
    Value value = written(operand);
    MemoryAccess update =
        new MemoryAccess(Opcode.ATOMICRMW, value.type(), alignment(), body.use(this), value);
    update.setOperation(operation.on(operand.type()));
    return body.result(makeAtomic(body.emit().insert(update)), operand.type());
  }

  /**
   * Writes {@code replacement} if the integer or pointer here equals {@code expected}, and returns
   * the old value either way. It is ordered as {@link #atomic} is.
   */
  public Operand compareAndSwap(Operand expected, Operand replacement) {
    Body body = module.body();
    Value old = written(expected);
    Type pair = body.type(DataType.tuple(expected.type(), DataType.BOOL));
    MemoryAccess swap =
        new MemoryAccess(
            Opcode.CMPXCHG, pair, alignment(), body.use(this), old, written(replacement));
    // A failure writes nothing, and so cannot release.
    swap.setFailureOrdering(
        switch (ordering()) {
          case RELEASE -> Ordering.MONOTONIC;
          case ACQ_REL -> Ordering.ACQUIRE;
          default -> ordering();
        });
    makeAtomic(body.emit().insert(swap));
    return body.result(body.emit().extractValue(swap, 0), expected.type());
  }

  static int checkAlignment(int bytes) {
    checkArgument(
        bytes > 0 && Integer.bitCount(bytes) == 1,
        "an alignment must be a power of two, not %s",
        bytes);
    return bytes;
  }

  private Value written(Operand element) {
    checkArgument(type().space() != Space.CONSTANT, "constant memory cannot be written");
    return module.body().use(element, type().element(), "the value for " + type());
  }

  private long alignment() {
    return alignment == NATURAL ? module.alignmentOf(type().element()) : alignment;
  }

  private Ordering ordering() {
    return order == null ? Ordering.MONOTONIC : order.toIr();
  }

  private MemoryAccess makeAtomic(MemoryAccess access) {
    access.setOrdering(ordering());
    access.setScope(scope.toIr());
    return module.body().verified(access);
  }
}
