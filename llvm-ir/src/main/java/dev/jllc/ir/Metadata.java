package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/** A piece of metadata. */
public sealed interface Metadata
    permits MetadataNode, Metadata.Text, Metadata.Numeral, Metadata.Word, Metadata.OfValue {
  /** A string, with one {@code char} for each byte. */
  record Text(String bytes) implements Metadata {}

  /** A bare number in a specialised node. */
  record Numeral(long value) implements Metadata {}

  /**
   * Any other bare field of a specialised node, as written: {@code true}, {@code DW_TAG_member},
   * {@code DIFlagA | DIFlagB}, or a number too large for a {@code long}.
   */
  record Word(String text) implements Metadata {}

  /** A value, mentioned without being used. */
  final class OfValue implements Metadata {
    private final Type type;
    private Value value;

    public OfValue(Value value) {
      this.type = value.type();
      this.value = value;
    }

    /** The type that the value had when it was mentioned. */
    public Type type() {
      return type;
    }

    /** The value, or what replaced it; null where that has been erased. */
    public @Nullable Value value() {
      while (value.replacement != null
          && !(value instanceof Instruction kept && kept.isAttached())
          && !(value instanceof Argument)) {
        value = value.replacement;
      }
      return value instanceof Instruction instruction && !instruction.isAttached() ? null : value;
    }
  }
}
