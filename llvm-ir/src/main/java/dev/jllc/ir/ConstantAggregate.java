package dev.jllc.ir;

/** A struct, an array or a vector of constants. */
public final class ConstantAggregate extends Constant {
  private final Constant[] elements;

  ConstantAggregate(Type type, Constant[] elements) {
    super(type);
    this.elements = elements;
  }

  public int size() {
    return elements.length;
  }

  public Constant element(int index) {
    return elements[index];
  }
}
