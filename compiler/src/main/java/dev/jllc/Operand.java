package dev.jllc;

import static com.google.common.base.Preconditions.checkArgument;

import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Predicate;
import dev.jllc.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * A value that a kernel computes. Each method appends an instruction to the function that is being
 * built, and returns its result. Vectors are worked on lane by lane.
 *
 * <p>Nothing is converted by itself: operands of different types make the call throw an {@link
 * IllegalArgumentException}, as does one from a branch, a loop or a function that has ended.
 */
public sealed class Operand permits Pointer {
  final ModuleBuilder module;

  /** Null for what the whole module sees. */
  final Body.@Nullable Region region;

  final Value value;
  private final DataType type;

  Operand(ModuleBuilder module, Body.@Nullable Region region, Value value, DataType type) {
    this.module = module;
    this.region = region;
    this.value = value;
    this.type = type;
  }

  static Operand of(
      ModuleBuilder module, Body.@Nullable Region region, Value value, DataType type) {
    return type.isPointer()
        ? new Pointer(module, region, value, type)
        : new Operand(module, region, value, type);
  }

  /** The type of the value. */
  public final DataType type() {
    return type;
  }

  /** This, which must have a pointer type. */
  public final Pointer asPointer() {
    checkArgument(type.isPointer(), "%s is not a pointer", type);
    return (Pointer) this;
  }

  /** The sum. Integers wrap around. */
  public final Operand add(Operand other) {
    return arithmetic().binary(this, other, Opcode.ADD, Opcode.ADD, Opcode.FADD);
  }

  /** {@link #add(Operand)} with a constant of this type. */
  public final Operand add(Number other) {
    return add(like(other));
  }

  /** The difference. Integers wrap around. */
  public final Operand sub(Operand other) {
    return arithmetic().binary(this, other, Opcode.SUB, Opcode.SUB, Opcode.FSUB);
  }

  /** {@link #sub(Operand)} with a constant of this type. */
  public final Operand sub(Number other) {
    return sub(like(other));
  }

  /** The product. Integers wrap around. */
  public final Operand mul(Operand other) {
    return arithmetic().binary(this, other, Opcode.MUL, Opcode.MUL, Opcode.FMUL);
  }

  /** {@link #mul(Operand)} with a constant of this type. */
  public final Operand mul(Number other) {
    return mul(like(other));
  }

  /**
   * The quotient. For integers it is rounded towards zero, and undefined by zero or on overflow.
   */
  public final Operand div(Operand other) {
    return arithmetic().binary(this, other, Opcode.SDIV, Opcode.UDIV, Opcode.FDIV);
  }

  /** {@link #div(Operand)} with a constant of this type. */
  public final Operand div(Number other) {
    return div(like(other));
  }

  /** The remainder of {@link #div}, which has the sign of this. */
  public final Operand rem(Operand other) {
    return arithmetic().binary(this, other, Opcode.SREM, Opcode.UREM, Opcode.FREM);
  }

  /** {@link #rem(Operand)} with a constant of this type. */
  public final Operand rem(Number other) {
    return rem(like(other));
  }

  /** The smaller; of a number and a NaN, the number. */
  public final Operand min(Operand other) {
    return arithmetic().extreme(this, other, Intrinsic.SMIN, Intrinsic.UMIN, Intrinsic.MINNUM);
  }

  /** {@link #min(Operand)} with a constant of this type. */
  public final Operand min(Number other) {
    return min(like(other));
  }

  /** The larger; of a number and a NaN, the number. */
  public final Operand max(Operand other) {
    return arithmetic().extreme(this, other, Intrinsic.SMAX, Intrinsic.UMAX, Intrinsic.MAXNUM);
  }

  /** {@link #max(Operand)} with a constant of this type. */
  public final Operand max(Number other) {
    return max(like(other));
  }

  /** Bitwise or logical and. Both sides are always computed. */
  public final Operand and(Operand other) {
    return arithmetic().bitwise(this, other, Opcode.AND);
  }

  /** {@link #and(Operand)} with a constant of this type. */
  public final Operand and(Number other) {
    return and(like(other));
  }

  /** Bitwise or logical or. Both sides are always computed. */
  public final Operand or(Operand other) {
    return arithmetic().bitwise(this, other, Opcode.OR);
  }

  /** {@link #or(Operand)} with a constant of this type. */
  public final Operand or(Number other) {
    return or(like(other));
  }

  /** Bitwise or logical exclusive or. */
  public final Operand xor(Operand other) {
    return arithmetic().bitwise(this, other, Opcode.XOR);
  }

  /** {@link #xor(Operand)} with a constant of this type. */
  public final Operand xor(Number other) {
    return xor(like(other));
  }

  /** Shifts left. As in Java, the count is taken modulo the width. */
  public final Operand shl(Operand other) {
    return arithmetic().shift(this, other, Opcode.SHL);
  }

  /** {@link #shl(Operand)} with a constant of this type. */
  public final Operand shl(Number other) {
    return shl(like(other));
  }

  /** Shifts right, keeping the sign of a signed type. The count is taken modulo the width. */
  public final Operand shr(Operand other) {
    return arithmetic().shift(this, other, type.isSigned() ? Opcode.ASHR : Opcode.LSHR);
  }

  /** {@link #shr(Operand)} with a constant of this type. */
  public final Operand shr(Number other) {
    return shr(like(other));
  }

  /** Whether the two are equal; false for a NaN. */
  public final Operand eq(Operand other) {
    return arithmetic().compare(this, other, Predicate.EQ, Predicate.EQ, Predicate.F_OEQ);
  }

  /** {@link #eq(Operand)} with a constant of this type. */
  public final Operand eq(Number other) {
    return eq(like(other));
  }

  /** Whether the two differ; true for a NaN. */
  public final Operand ne(Operand other) {
    return arithmetic().compare(this, other, Predicate.NE, Predicate.NE, Predicate.F_UNE);
  }

  /** {@link #ne(Operand)} with a constant of this type. */
  public final Operand ne(Number other) {
    return ne(like(other));
  }

  /** Whether this is less; false for a NaN. */
  public final Operand lt(Operand other) {
    return arithmetic().compare(this, other, Predicate.SLT, Predicate.ULT, Predicate.F_OLT);
  }

  /** {@link #lt(Operand)} with a constant of this type. */
  public final Operand lt(Number other) {
    return lt(like(other));
  }

  /** Whether this is less or equal; false for a NaN. */
  public final Operand le(Operand other) {
    return arithmetic().compare(this, other, Predicate.SLE, Predicate.ULE, Predicate.F_OLE);
  }

  /** {@link #le(Operand)} with a constant of this type. */
  public final Operand le(Number other) {
    return le(like(other));
  }

  /** Whether this is greater; false for a NaN. */
  public final Operand gt(Operand other) {
    return arithmetic().compare(this, other, Predicate.SGT, Predicate.UGT, Predicate.F_OGT);
  }

  /** {@link #gt(Operand)} with a constant of this type. */
  public final Operand gt(Number other) {
    return gt(like(other));
  }

  /** Whether this is greater or equal; false for a NaN. */
  public final Operand ge(Operand other) {
    return arithmetic().compare(this, other, Predicate.SGE, Predicate.UGE, Predicate.F_OGE);
  }

  /** {@link #ge(Operand)} with a constant of this type. */
  public final Operand ge(Number other) {
    return ge(like(other));
  }

  /** The negative. */
  public final Operand neg() {
    return arithmetic().negate(this);
  }

  /** The magnitude. The most negative integer stays as it is. */
  public final Operand abs() {
    return arithmetic().abs(this);
  }

  /** Bitwise or logical not. */
  public final Operand not() {
    return xor(-1);
  }

  /** Chooses by this condition, which is one {@code BOOL} or has one for each lane. */
  public final Operand select(Operand ifTrue, Operand ifFalse) {
    Body body = module.body();
    DataType result = ifTrue.type;
    Value condition =
        body.use(
            this,
            type.isVector() ? result.withLane(DataType.BOOL) : DataType.BOOL,
            "the condition");
    Value second = body.use(ifFalse, result, "the second choice");
    return body.result(body.emit().select(condition, body.use(ifTrue), second), result);
  }

  /**
   * This number in another type with as many lanes. Floats are rounded to nearest; to an integer
   * they go towards zero, saturate, and give 0 for a NaN. {@code BOOL} is 0 or 1, and a number is
   * true unless it is zero.
   */
  public final Operand convert(DataType to) {
    return arithmetic().convert(this, to);
  }

  /**
   * The same bits as a number of the same size. Also casts a pointer to an integer and back, to
   * another element type, and to or from {@link Space#GENERIC}.
   */
  public final Operand reinterpret(DataType to) {
    return arithmetic().reinterpret(this, to);
  }

  /** A vector that has this number in each lane. */
  public final Operand splat(int lanes) {
    Body body = module.body();
    DataType vector = type.vector(lanes);
    Operand result = body.result(body.emit().constants().poison(body.type(vector)), vector);
    for (int lane = 0; lane < lanes; lane++) {
      result = result.with(lane, this);
    }
    return result;
  }

  /** A lane of this vector, or a member of this tuple. */
  public final Operand get(int index) {
    Body body = module.body();
    DataType member = type.member(index);
    Value whole = body.use(this);
    return body.result(
        type.isVector()
            ? body.emit().extractElement(whole, index)
            : body.emit().extractValue(whole, index),
        member);
  }

  /** This vector or tuple with one lane or member replaced. */
  public final Operand with(int index, Operand replacement) {
    Body body = module.body();
    Value member = body.use(replacement, type.member(index), "the replacement");
    Value whole = body.use(this);
    return body.result(
        type.isVector()
            ? body.emit().insertElement(whole, member, index)
            : body.emit().insertValue(whole, member, index),
        type);
  }

  /** The type; the value is known only when the kernel runs. */
  @Override
  public final String toString() {
    return "an operand of type " + type;
  }

  final Operand like(Number number) {
    return module.constant(type, number);
  }

  private Arithmetic arithmetic() {
    return new Arithmetic(module.body());
  }
}
