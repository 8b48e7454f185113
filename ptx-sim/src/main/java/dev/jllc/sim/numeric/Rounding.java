package dev.jllc.sim.numeric;

/** The ways in which PTX rounds. */
public enum Rounding {
  NEAREST_EVEN,
  NEAREST_AWAY,
  TOWARD_ZERO,
  DOWN,
  UP;

  /** Rounds to an integral value, keeping the sign of a zero. */
  public double toIntegral(double value) {
    return switch (this) {
      case NEAREST_EVEN -> Math.rint(value);
      case NEAREST_AWAY -> Math.abs(value % 1) == 0.5 ? value + value % 1 : Math.rint(value);
      case TOWARD_ZERO -> value < 0 ? Math.ceil(value) : Math.floor(value);
      case DOWN -> Math.floor(value);
      case UP -> Math.ceil(value);
    };
  }

  /** Whether an inexact value with this sign always loses magnitude. */
  boolean truncates(boolean negative) {
    return this == TOWARD_ZERO || this == (negative ? UP : DOWN);
  }
}
