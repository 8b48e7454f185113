package dev.jllc.ir;

import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Sizes, alignments and offsets on NVPTX, in bytes unless a name says bits. Like llc, jllc takes
 * the layout from the target and not from the module's {@code target datalayout} line.
 */
public final class DataLayout {
  /** The largest alignment that LLVM allows. */
  public static final long MAX_ALIGNMENT = 1L << 32;

  private static final int WIDEST_INTEGER_ALIGNMENT = 32;

  private final int pointerBits;
  private final boolean shortPointers;

  /** For each struct: its members' offsets, then its size, then its alignment. */
  private final Map<Type, long[]> structs = new IdentityHashMap<>();

  /** With {@code shortPointers}, shared, constant and local pointers have 32 bits. */
  public DataLayout(int pointerBits, boolean shortPointers) {
    this.pointerBits = pointerBits;
    this.shortPointers = shortPointers;
  }

  public int pointerBits(int addressSpace) {
    return switch (addressSpace) {
      case AddressSpace.TENSOR -> 32;
      case AddressSpace.SHARED,
          AddressSpace.CONSTANT,
          AddressSpace.LOCAL,
          AddressSpace.SHARED_CLUSTER ->
          shortPointers ? 32 : pointerBits;
      default -> pointerBits;
    };
  }

  /** The integer that is as wide as {@code pointer}. */
  public Type indexType(Type pointer) {
    return Type.integer(pointerBits(pointer.addressSpace()));
  }

  public long bits(Type type) {
    return switch (type.kind()) {
      case POINTER -> pointerBits(type.addressSpace());
      case VECTOR -> type.lanes() * bits(type.element());
      case ARRAY, STRUCT -> 8 * storeSize(type);
      default -> type.bits();
    };
  }

  /** How many bytes a store writes. */
  public long storeSize(Type type) {
    return switch (type.kind()) {
      case ARRAY -> type.length() * allocationSize(type.element());
      case STRUCT -> layout(type)[(int) type.length()];
      default -> (bits(type) + 7) / 8;
    };
  }

  /** The distance between neighbours in an array. */
  public long allocationSize(Type type) {
    return alignUp(storeSize(type), alignment(type));
  }

  /** The ABI alignment. */
  public int alignment(Type type) {
    return switch (type.kind()) {
      case ARRAY -> alignment(type.element());
      case STRUCT -> (int) layout(type)[(int) type.length() + 1];
      case INTEGER -> Math.min(WIDEST_INTEGER_ALIGNMENT, powerOfTwoFrom(storeSize(type)));
      default -> powerOfTwoFrom(storeSize(type));
    };
  }

  /** Where member {@code index} of a struct, an array or a vector of whole bytes starts. */
  public long offset(Type aggregate, long index) {
    return switch (aggregate.kind()) {
      case STRUCT -> layout(aggregate)[(int) index];
      case VECTOR -> index * storeSize(aggregate.element());
      default -> index * allocationSize(aggregate.element());
    };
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

  private long[] layout(Type struct) {
    long[] layout = structs.get(struct);
    if (layout != null) {
      return layout;
    }
    int count = (int) struct.length();
    layout = new long[count + 2];
    long size = 0;
    int largest = 1;
    for (int i = 0; i < count; i++) {
      int alignment = struct.isPackedStruct() ? 1 : alignment(struct.member(i));
      largest = Math.max(largest, alignment);
      layout[i] = alignUp(size, alignment);
      size = layout[i] + allocationSize(struct.member(i));
    }
    layout[count] = alignUp(size, largest);
    layout[count + 1] = largest;
    structs.put(struct, layout);
    return layout;
  }
}
