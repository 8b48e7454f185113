package dev.jllc.ir;

import java.util.List;

/** A struct, an array or a vector of constants. */
public final class ConstantAggregate extends Constant {
  private final Constant[] elements;
  private final boolean mayMentionGlobals;

  ConstantAggregate(Type type, Constant[] elements) {
    super(type);
    this.elements = elements;
    boolean any = false;
    for (Constant element : elements) {
      any |= element.mayMentionGlobals();
    }
    mayMentionGlobals = any;
  }

  public int size() {
    return elements.length;
  }

  public Constant element(int index) {
    return elements[index];
  }

  @Override
  public boolean mayMentionGlobals() {
    return mayMentionGlobals;
  }

  @Override
  public List<Constant> constituents() {
    return List.of(elements);
  }
}
