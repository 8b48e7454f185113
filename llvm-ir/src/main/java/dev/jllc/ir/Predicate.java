package dev.jllc.ir;

import java.util.Locale;

/** The conditions of {@code fcmp} and {@code icmp}, in the order of their bitcode numbers. */
public enum Predicate {
  // The ordinal's bits say when it holds: 1 equal, 2 greater, 4 less, 8 unordered.
  F_FALSE,
  F_OEQ,
  F_OGT,
  F_OGE,
  F_OLT,
  F_OLE,
  F_ONE,
  F_ORD,
  F_UNO,
  F_UEQ,
  F_UGT,
  F_UGE,
  F_ULT,
  F_ULE,
  F_UNE,
  F_TRUE,
  EQ,
  NE,
  UGT,
  UGE,
  ULT,
  ULE,
  SGT,
  SGE,
  SLT,
  SLE;

  private static final Predicate[] ALL = values();

  // Outcomes, as bits of a floating-point predicate's ordinal.
  private static final int GREATER = 2;
  private static final int LESS = 4;
  private static final int EVERY_OUTCOME = 15;

  // Each group of integer orders runs greater, greater or equal, less, less or equal.
  private static final int STRICTNESS = 1;
  private static final int DIRECTION = 2;

  public String keyword() {
    return name().substring(isFloatingPoint() ? 2 : 0).toLowerCase(Locale.ROOT);
  }

  public boolean isFloatingPoint() {
    return ordinal() < EQ.ordinal();
  }

  public boolean isEquality() {
    return this == EQ || this == NE;
  }

  public boolean isSigned() {
    return ordinal() >= SGT.ordinal();
  }

  /** The predicate that holds exactly when this one does not. */
  public Predicate inverse() {
    if (isFloatingPoint()) {
      return ALL[ordinal() ^ EVERY_OUTCOME];
    }
    if (isEquality()) {
      return this == EQ ? NE : EQ;
    }
    return inOrderGroup(DIRECTION | STRICTNESS);
  }

  /** The unsigned form of a signed predicate; any other stays. */
  public Predicate unsigned() {
    return switch (this) {
      case SGT -> UGT;
      case SGE -> UGE;
      case SLT -> ULT;
      case SLE -> ULE;
      default -> this;
    };
  }

  /** The predicate that says the same of the operands exchanged. */
  public Predicate swapped() {
    if (isFloatingPoint()) {
      int order = ordinal() & (GREATER | LESS);
      return order == GREATER || order == LESS ? ALL[ordinal() ^ (GREATER | LESS)] : this;
    }
    return isEquality() ? this : inOrderGroup(DIRECTION);
  }

  private Predicate inOrderGroup(int flippedBits) {
    return ALL[UGT.ordinal() + ((ordinal() - UGT.ordinal()) ^ flippedBits)];
  }
}
