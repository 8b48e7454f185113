package dev.jllc.reader;

/** How much of a module is read. */
public enum Reading {
  /** Nothing is left out. */
  WHOLE,

  /** Arguments, instructions and blocks may lose their names, which PTX never shows. */
  WITHOUT_LOCAL_NAMES,

  /**
   * Function bodies wait for {@code Function.materialize}. That uses the layout, which no other
   * module should share, and declares any intrinsic that the text calls without a declaration.
   */
  LAZY_BODIES
}
