package dev.jllc;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.jllc.ir.Type;
import dev.jllc.ir.Types;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The type of an {@link Operand}. Unlike in LLVM, an integer type is signed or unsigned, and a
 * pointer knows what it points to. Types are immutable, and belong to no module.
 */
public final class DataType {
  private enum Kind {
    VOID,
    BOOL,
    SIGNED,
    UNSIGNED,
    FLOAT,
    BFLOAT,
    VECTOR,
    POINTER,
    TUPLE
  }

  private static final int MAX_LANES = 1024;

  /** The result of a function that has none. */
  public static final DataType VOID = scalar(Kind.VOID, 0);

  /** The result of a comparison; a byte in memory. */
  public static final DataType BOOL = scalar(Kind.BOOL, 1);

  /** Java's {@code byte}. */
  public static final DataType I8 = scalar(Kind.SIGNED, 8);

  /** Java's {@code short}. */
  public static final DataType I16 = scalar(Kind.SIGNED, 16);

  /** Java's {@code int}. */
  public static final DataType I32 = scalar(Kind.SIGNED, 32);

  /** Java's {@code long}. */
  public static final DataType I64 = scalar(Kind.SIGNED, 64);

  /** 8 bits without a sign. */
  public static final DataType U8 = scalar(Kind.UNSIGNED, 8);

  /** 16 bits without a sign. */
  public static final DataType U16 = scalar(Kind.UNSIGNED, 16);

  /** 32 bits without a sign. */
  public static final DataType U32 = scalar(Kind.UNSIGNED, 32);

  /** 64 bits without a sign. */
  public static final DataType U64 = scalar(Kind.UNSIGNED, 64);

  /** IEEE half precision. */
  public static final DataType F16 = scalar(Kind.FLOAT, 16);

  /** bfloat16. */
  public static final DataType BF16 = scalar(Kind.BFLOAT, 16);

  /** Java's {@code float}. */
  public static final DataType F32 = scalar(Kind.FLOAT, 32);

  /** Java's {@code double}. */
  public static final DataType F64 = scalar(Kind.FLOAT, 64);

  private final Kind kind;

  /** A scalar's bits, a vector's lanes, or the ordinal of a pointer's space. */
  private final int size;

  private final List<DataType> members;

  private DataType(Kind kind, int size, List<DataType> members) {
    this.kind = kind;
    this.size = size;
    this.members = members;
  }

  private static DataType scalar(Kind kind, int bits) {
    return new DataType(kind, bits, List.of());
  }

  /** Several values as one, as some intrinsics and inline assembly return them; a struct. */
  public static DataType tuple(DataType... members) {
    checkArgument(
        members.length > 0 && !List.of(members).contains(VOID),
        "a tuple needs members with values");
    return new DataType(Kind.TUPLE, members.length, List.of(members));
  }

  /** A vector of this number type or of {@link #BOOL}, with 1 to 1024 lanes. */
  public DataType vector(int lanes) {
    checkArgument(members.isEmpty() && kind != Kind.VOID, "there are no vectors of %s", this);
    checkArgument(
        lanes >= 1 && lanes <= MAX_LANES, "a vector has 1 to %s lanes, not %s", MAX_LANES, lanes);
    return new DataType(Kind.VECTOR, lanes, List.of(this));
  }

  /** A pointer to this in global memory, which is how a kernel takes a buffer. */
  public DataType pointer() {
    return pointer(Space.GLOBAL);
  }

  /** A pointer to this in that space. */
  public DataType pointer(Space space) {
    checkArgument(kind != Kind.VOID, "nothing points to void; take a pointer to I8");
    return new DataType(Kind.POINTER, space.ordinal(), List.of(this));
  }

  /** What a pointer points to, or a vector's lane; any other type itself. */
  public DataType element() {
    return isPointer() || isVector() ? members.get(0) : this;
  }

  /** A vector's length; 1 for any other type. */
  public int lanes() {
    return isVector() ? size : 1;
  }

  /** Whether this is a signed or an unsigned integer, or a vector of them. */
  public boolean isInteger() {
    return lane().kind == Kind.SIGNED || lane().kind == Kind.UNSIGNED;
  }

  /** Whether this is a floating-point type, or a vector of one. */
  public boolean isFloatingPoint() {
    return lane().kind == Kind.FLOAT || lane().kind == Kind.BFLOAT;
  }

  /** Whether operands of this type are {@link Pointer}s. */
  public boolean isPointer() {
    return kind == Kind.POINTER;
  }

  boolean isVector() {
    return kind == Kind.VECTOR;
  }

  boolean isTuple() {
    return kind == Kind.TUPLE;
  }

  boolean isBool() {
    return lane().kind == Kind.BOOL;
  }

  boolean isSigned() {
    return lane().kind == Kind.SIGNED;
  }

  boolean isNumber() {
    return isInteger() || isFloatingPoint();
  }

  /** What suits this type of three choices; all that is no signed number counts as unsigned. */
  <T> T choose(T signed, T unsigned, T floating) {
    if (isFloatingPoint()) {
      return floating;
    }
    return isSigned() ? signed : unsigned;
  }

  /** A vector's element, or else the type itself. */
  DataType lane() {
    return isVector() ? element() : this;
  }

  /** The width of one lane of a number. */
  int laneBits() {
    return lane().size;
  }

  DataType withLane(DataType lane) {
    return isVector() ? lane.vector(size) : lane;
  }

  Space space() {
    return Space.values()[size];
  }

  DataType member(int index) {
    checkArgument(isVector() || isTuple(), "%s is neither a vector nor a tuple", this);
    checkArgument(index >= 0 && index < size, "%s has nothing at %s", this, index);
    return members.get(isVector() ? 0 : index);
  }

  Type in(Types types) {
    return switch (kind) {
      case VOID -> Type.VOID;
      case BOOL, SIGNED, UNSIGNED -> Type.integer(size);
      case FLOAT ->
          switch (size) {
            case 16 -> Type.HALF;
            case 32 -> Type.FLOAT;
            default -> Type.DOUBLE;
          };
      case BFLOAT -> Type.BFLOAT;
      case VECTOR -> types.vector(element().in(types), size);
      case POINTER -> Type.pointer(space().number);
      case TUPLE ->
          types.struct(members.stream().map(m -> m.in(types)).toArray(Type[]::new), false);
    };
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof DataType type
        && kind == type.kind
        && size == type.size
        && members.equals(type.members);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.ordinal(), size, members);
  }

  /** Such as {@code F32}, {@code F16x2} or {@code global F32*}. */
  @Override
  public String toString() {
    return switch (kind) {
      case VOID, BOOL -> kind.name();
      case SIGNED -> "I" + size;
      case UNSIGNED -> "U" + size;
      case FLOAT -> "F" + size;
      case BFLOAT -> "BF" + size;
      case VECTOR -> element() + "x" + size;
      case POINTER -> space().name().toLowerCase(Locale.ROOT) + " " + element() + "*";
      case TUPLE -> members.stream().map(DataType::toString).collect(joining(", ", "(", ")"));
    };
  }
}
