package dev.jllc;

/** A dimension of the grid and of its blocks. */
public enum Axis {
  /** The first, along which a warp's threads lie. */
  X,
  /** The second. */
  Y,
  /** The third. */
  Z
}
