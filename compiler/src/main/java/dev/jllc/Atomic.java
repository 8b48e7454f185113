package dev.jllc;

import dev.jllc.ir.AtomicOperation;
import dev.jllc.ir.Ordering;
import java.util.Locale;

/** What {@link Pointer#atomic} does to the value in memory. */
public enum Atomic {
  /** Replaces it. */
  EXCHANGE,
  /** Adds to it. */
  ADD,
  /** Subtracts from it. */
  SUB,
  /** Keeps the smaller. */
  MIN,
  /** Keeps the larger. */
  MAX,
  /** Bitwise and; for integers. */
  AND,
  /** Bitwise or; for integers. */
  OR,
  /** Bitwise exclusive or; for integers. */
  XOR;

  /** How an atomic access orders the accesses around it, as in C++. */
  public enum Order {
    /** Not at all. */
    RELAXED,
    /** Later accesses stay after it. */
    ACQUIRE,
    /** Earlier accesses stay before it. */
    RELEASE,
    /** Both. */
    ACQUIRE_RELEASE,
    /** Both, and all threads agree on one order of such accesses. */
    SEQUENTIAL;

    Ordering toIr() {
      return switch (this) {
        case RELAXED -> Ordering.MONOTONIC;
        case ACQUIRE -> Ordering.ACQUIRE;
        case RELEASE -> Ordering.RELEASE;
        case ACQUIRE_RELEASE -> Ordering.ACQ_REL;
        case SEQUENTIAL -> Ordering.SEQ_CST;
      };
    }
  }

  /** Among which threads an access is atomic and ordered. */
  public enum Scope {
    /** Those of the block. */
    BLOCK,
    /** Those of the cluster. */
    CLUSTER,
    /** Those of the device. */
    DEVICE,
    /** Those of all devices, and the host. */
    SYSTEM;

    String toIr() {
      return this == SYSTEM ? "" : name().toLowerCase(Locale.ROOT);
    }
  }

  AtomicOperation on(DataType type) {
    boolean floating = type.isFloatingPoint();
    return switch (this) {
      case EXCHANGE -> AtomicOperation.XCHG;
      case ADD -> floating ? AtomicOperation.FADD : AtomicOperation.ADD;
      case SUB -> floating ? AtomicOperation.FSUB : AtomicOperation.SUB;
      case MIN -> type.choose(AtomicOperation.MIN, AtomicOperation.UMIN, AtomicOperation.FMIN);
      case MAX -> type.choose(AtomicOperation.MAX, AtomicOperation.UMAX, AtomicOperation.FMAX);
      case AND -> AtomicOperation.AND;
      case OR -> AtomicOperation.OR;
      case XOR -> AtomicOperation.XOR;
    };
  }
}
