package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/**
 * A tuple, or a specialised node such as {@code !DILocation}, held as its name and fields. Nodes
 * are not uniqued, and may form cycles; {@code null} stands for LLVM's {@code null}.
 */
public final class MetadataNode implements Metadata {
  private static final String[] NO_NAMES = {};
  private static final Metadata[] NO_OPERANDS = {};

  private String kind = "";
  private String[] fieldNames = NO_NAMES;
  private @Nullable Metadata[] operands = NO_OPERANDS;
  private boolean distinct;
  private final int number;

  /** An empty tuple, which {@link #define} can fill in after it has been referred to. */
  public MetadataNode() {
    this(0);
  }

  /** Likewise, for a node that has that number in its file, which makes a cheap hash. */
  public MetadataNode(int number) {
    this.number = number;
  }

  public static MetadataNode tuple(@Nullable Metadata... operands) {
    return new MetadataNode().define("", NO_NAMES, operands, false);
  }

  /** {@code fieldNames} is empty where operands go by position, as in {@code !DIExpression}. */
  public MetadataNode define(
      String kind, String[] fieldNames, @Nullable Metadata[] operands, boolean distinct) {
    this.kind = kind;
    this.fieldNames = fieldNames;
    this.operands = operands;
    this.distinct = distinct;
    return this;
  }

  /** Takes the kind, the field names and the distinctness of {@code model}. */
  public MetadataNode defineLike(MetadataNode model, @Nullable Metadata[] operands) {
    return define(model.kind, model.fieldNames, operands, model.distinct);
  }

  /** Such as {@code DILocation}; empty for a tuple. */
  public String kind() {
    return kind;
  }

  public boolean isDistinct() {
    return distinct;
  }

  public int size() {
    return operands.length;
  }

  public @Nullable Metadata operand(int index) {
    return operands[index];
  }

  public void setOperand(int index, @Nullable Metadata operand) {
    operands[index] = operand;
  }

  public @Nullable String fieldName(int index) {
    return index < fieldNames.length ? fieldNames[index] : null;
  }

  public @Nullable Metadata field(String name) {
    for (int i = 0; i < fieldNames.length; i++) {
      if (fieldNames[i].equals(name)) {
        return operands[i];
      }
    }
    return null;
  }

  public @Nullable MetadataNode node(String field) {
    return field(field) instanceof MetadataNode node ? node : null;
  }

  /** A numeric field; 0 where it is absent. */
  public long number(String field) {
    return field(field) instanceof Numeral numeral ? numeral.value() : 0;
  }

  /** A string or a bare word; empty where the field is absent. */
  public String text(String field) {
    return textOf(field(field));
  }

  /** The string or bare word at {@code index}; empty where there is none. */
  public String text(int index) {
    return index < size() ? textOf(operands[index]) : "";
  }

  /** The constant or other value at {@code index}, if there is one. */
  public @Nullable Value value(int index) {
    return index < size() && operands[index] instanceof OfValue wrapper ? wrapper.value() : null;
  }

  /** Nodes are equal only to themselves. The JVM takes long to give an object its identity hash. */
  @Override
  public int hashCode() {
    return number != 0 ? number : System.identityHashCode(this);
  }

  private static String textOf(@Nullable Metadata metadata) {
    if (metadata instanceof Text text) {
      return text.bytes();
    }
    return metadata instanceof Word word ? word.text() : "";
  }
}
