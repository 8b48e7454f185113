package dev.jllc.reader;

/** What a module is read for, which decides what the reader may leave out. */
public enum Purpose {
  /** Nothing is left out. */
  PRINTING,

  /** Arguments, instructions and blocks may lose their names, which PTX never shows. */
  COMPILING,

  /**
   * Function bodies wait for {@code Function.materialize}. That uses the layout, which no other
   * module should share, and declares any intrinsic that the text calls without a declaration.
   */
  LINKING
}
