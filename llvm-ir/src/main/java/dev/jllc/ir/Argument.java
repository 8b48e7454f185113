package dev.jllc.ir;

/** A parameter of a function, as its body sees it. */
public final class Argument extends Value {
  private final Function function;
  private final int index;

  Argument(Function function, int index, Type type) {
    super(type);
    this.function = function;
    this.index = index;
  }

  public Function function() {
    return function;
  }

  public int index() {
    return index;
  }

  /** Whether it points to a copy that is the function's own. */
  public boolean isByval() {
    return attributes().has("byval");
  }

  public AttributeSet attributes() {
    return function.attributes().parameter(index);
  }
}
