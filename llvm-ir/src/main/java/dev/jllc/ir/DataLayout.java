package dev.jllc.ir;

/**
 * Sizes, alignments and offsets on NVPTX, in bytes unless a name says bits. Like llc, jllc takes
 * the layout from the target and not from the module's {@code target datalayout} line.
 */
public final class DataLayout {
  /** The largest alignment that LLVM allows. */
  public static final long MAX_ALIGNMENT = 1L << 32;

  private static final int WIDEST_INTEGER_ALIGNMENT = 32;

  private static final int SHORT_SPACES =
      1 << AddressSpace.SHARED
          | 1 << AddressSpace.CONSTANT
          | 1 << AddressSpace.LOCAL
          | 1 << AddressSpace.SHARED_CLUSTER;

  private final int pointerBits;

  /** A bit for each space whose pointers have 32 bits, whatever the others have. */
  private final int narrowSpaces;

  /** What an array or a struct keeps of its layout; only a struct has offsets. */
  record Extent(DataLayout layout, long size, int alignment, long[] offsets) {}

  /** With {@code shortPointers}, shared, constant and local pointers have 32 bits. */
  public DataLayout(int pointerBits, boolean shortPointers) {
    this.pointerBits = pointerBits;
    narrowSpaces = 1 << AddressSpace.TENSOR | (shortPointers ? SHORT_SPACES : 0);
  }

  public int pointerBits(int addressSpace) {
    return addressSpace < Integer.SIZE && (narrowSpaces >> addressSpace & 1) != 0
        ? 32
        : pointerBits;
  }

  /** The integer that is as wide as {@code pointer}. */
  public Type indexType(Type pointer) {
    return Type.integer(pointerBits(pointer.addressSpace()));
  }

  public long bits(Type type) {
    return type.isAggregate() ? 8 * extent(type).size() : registerBits(type);
  }

  private long registerBits(Type type) {
    return type.scalar().isPointer()
        ? (long) type.lanes() * pointerBits(type.addressSpace())
        : type.bits();
  }

  /** How many bytes a store writes. */
  public long storeSize(Type type) {
    return type.isAggregate() ? extent(type).size() : (registerBits(type) + 7) / 8;
  }

  /** The distance between neighbours in an array. */
  public long allocationSize(Type type) {
    if (type.isAggregate()) {
      return extent(type).size();
    }
    long size = (registerBits(type) + 7) / 8;
    return alignUp(size, alignmentOf(type, size));
  }

  /** The ABI alignment. */
  public int alignment(Type type) {
    return type.isAggregate()
        ? extent(type).alignment()
        : alignmentOf(type, (registerBits(type) + 7) / 8);
  }

  private static int alignmentOf(Type type, long size) {
    return Math.min(
        type.isInteger() ? WIDEST_INTEGER_ALIGNMENT : Integer.MAX_VALUE, powerOfTwoFrom(size));
  }

  /** Where member {@code index} of a struct, an array or a vector of whole bytes starts. */
  public long offset(Type aggregate, long index) {
    if (aggregate.isStruct()) {
      return extent(aggregate).offsets()[(int) index];
    }
    Type element = aggregate.element();
    return index
        * (aggregate.isVector() ? (registerBits(element) + 7) / 8 : allocationSize(element));
  }

  /** The last member that starts at or before {@code offset}, which lies within the aggregate. */
  public long indexAt(Type aggregate, long offset) {
    long low = 0;
    long high = aggregate.length() - 1;
    while (low < high) {
      long middle = (low + high + 1) >>> 1;
      if (offset(aggregate, middle) <= offset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  public static long alignUp(long size, long alignment) {
    return (size + alignment - 1) & -alignment;
  }

  /** What is left of {@code alignment} at {@code offset} bytes further on. */
  public static long alignmentAt(long alignment, long offset) {
    return Long.lowestOneBit(alignment | offset);
  }

  private static int powerOfTwoFrom(long size) {
    return size <= 1 ? 1 : (int) Math.min(1 << 30, Long.highestOneBit(size - 1) << 1);
  }

  /** Threads that share a library may race to measure a type, which is harmless. */
  private Extent extent(Type aggregate) {
    Extent extent = aggregate.extent;
    if (extent == null || extent.layout() != this) {
      extent = measure(aggregate);
      aggregate.extent = extent;
    }
    return extent;
  }

  private Extent measure(Type aggregate) {
    long[] offsets = new long[aggregate.isStruct() ? (int) aggregate.length() : 0];
    long repeats = aggregate.isStruct() ? 1 : aggregate.length();
    long size = 0;
    int largest = 1;
    for (int i = 0; i < (aggregate.isStruct() ? offsets.length : 1); i++) {
      Type member = aggregate.member(i);
      int alignment = aggregate.isPackedStruct() ? 1 : alignment(member);
      largest = Math.max(largest, alignment);
      size = alignUp(size, alignment);
      if (aggregate.isStruct()) {
        offsets[i] = size;
      }
      size += repeats * allocationSize(member);
    }
    return new Extent(this, alignUp(size, largest), largest, offsets);
  }
}
