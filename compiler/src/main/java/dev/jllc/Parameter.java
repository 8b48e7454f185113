package dev.jllc;

import static com.google.common.base.Preconditions.checkArgument;

import dev.jllc.ir.Attribute;
import dev.jllc.ir.AttributeSet;

/** A parameter of a function that is to be built. Each method returns a new one. */
public final class Parameter {
  final String name;
  final DataType type;
  final AttributeSet attributes;

  private Parameter(String name, DataType type, AttributeSet attributes) {
    this.name = name;
    this.type = type;
    this.attributes = attributes;
  }

  /** The function's body finds it under {@code name}. */
  public static Parameter of(String name, DataType type) {
    checkArgument(!name.isEmpty(), "a parameter needs a name");
    checkArgument(!type.equals(DataType.VOID), "the parameter %s cannot be VOID", name);
    return new Parameter(name, type, AttributeSet.EMPTY);
  }

  /**
   * Promises that memory which is written through this pointer is reached through no other, and the
   * reverse. Without it, accesses cannot be merged or reordered across a store.
   */
  public Parameter noAlias() {
    return with(Attribute.flag("noalias"));
  }

  /** Promises that nothing is written through this pointer. */
  public Parameter readOnly() {
    return with(Attribute.flag("readonly"));
  }

  /** Promises that this pointer is a multiple of {@code bytes}, a power of two. */
  public Parameter aligned(int bytes) {
    return with(Attribute.number("align", Pointer.checkAlignment(bytes)));
  }

  private Parameter with(Attribute attribute) {
    checkArgument(type.isPointer(), "the parameter %s is %s, and not a pointer", name, type);
    return new Parameter(name, type, attributes.with(attribute));
  }
}
