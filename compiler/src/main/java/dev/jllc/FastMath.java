package dev.jllc;

import dev.jllc.ir.Flags;

/** LLVM's fast-math flags: what may be assumed of a floating-point operation, or done to it. */
public enum FastMath {
  /** {@code nnan}: no operand or result is a NaN. */
  NO_NANS,
  /** {@code ninf}: no operand or result is infinite. */
  NO_INFINITIES,
  /** {@code nsz}: the sign of a zero does not matter. */
  NO_SIGNED_ZEROS,
  /** {@code arcp}: a division may multiply by the reciprocal. */
  RECIPROCAL,
  /** {@code contract}: a product and a sum may fuse, and round once. */
  CONTRACT,
  /** {@code afn}: divisions, roots and math functions may use the hardware's approximations. */
  APPROXIMATE,
  /** {@code reassoc}: operations may be regrouped. */
  REASSOCIATE;

  /** The set as {@link Flags} has it. */
  static int bits(FastMath... flags) {
    int bits = 0;
    for (FastMath flag : flags) {
      bits |=
          switch (flag) {
            case NO_NANS -> Flags.NNAN;
            case NO_INFINITIES -> Flags.NINF;
            case NO_SIGNED_ZEROS -> Flags.NSZ;
            case RECIPROCAL -> Flags.ARCP;
            case CONTRACT -> Flags.CONTRACT;
            case APPROXIMATE -> Flags.AFN;
            case REASSOCIATE -> Flags.REASSOC;
          };
    }
    return bits;
  }
}
