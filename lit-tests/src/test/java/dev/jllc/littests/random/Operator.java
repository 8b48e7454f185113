package dev.jllc.littests.random;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;

/** The binary integer operators, on numbers without bounds. */
enum Operator {
  ADD(BigInteger::add),
  SUB(BigInteger::subtract),
  MUL(BigInteger::multiply),
  AND(BigInteger::and),
  OR(BigInteger::or),
  XOR(BigInteger::xor),
  SHL((a, b) -> a.shiftLeft(b.intValueExact())),
  LSHR((a, b) -> a.shiftRight(b.intValueExact())),
  ASHR((a, b) -> a.shiftRight(b.intValueExact())),
  UDIV(BigInteger::divide),
  SDIV(BigInteger::divide),
  UREM(BigInteger::remainder),
  SREM(BigInteger::remainder);

  @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
  private final BinaryOperator<BigInteger> exact;

  Operator(BinaryOperator<BigInteger> exact) {
    this.exact = exact;
  }

  boolean isShift() {
    return this == SHL || this == LSHR || this == ASHR;
  }

  boolean isDivision() {
    return this == UDIV || this == SDIV || this == UREM || this == SREM;
  }

  boolean isSigned() {
    return this == ASHR || this == SDIV || this == SREM;
  }

  List<String> flags() {
    return switch (this) {
      case ADD, SUB, MUL, SHL -> List.of("nuw", "nsw");
      case OR -> List.of("disjoint");
      case LSHR, ASHR, UDIV, SDIV -> List.of("exact");
      default -> List.of();
    };
  }

  BigInteger apply(Type type, BigInteger a, BigInteger b) {
    return type.wrap(unbounded(type, a, b, isSigned()));
  }

  boolean keeps(String flag, Type type, BigInteger a, BigInteger b) {
    return switch (flag) {
      case "nuw" -> type.holds(unbounded(type, a, b, false), false);
      case "nsw" -> type.holds(unbounded(type, a, b, true), true);
      case "disjoint" -> a.and(b).signum() == 0;
      default -> (isShift() ? SHL : MUL).apply(type, apply(type, a, b), b).equals(a);
    };
  }

  BigInteger unbounded(Type type, BigInteger a, BigInteger b, boolean signed) {
    return exact.apply(type.number(a, signed), type.number(b, signed && !isShift()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
