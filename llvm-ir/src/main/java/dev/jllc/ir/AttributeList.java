package dev.jllc.ir;

import java.util.ArrayList;
import java.util.List;

/** The attributes of a function or a call; {@code parameters} may stop short. Immutable. */
public record AttributeList(
    AttributeSet function, AttributeSet result, List<AttributeSet> parameters) {
  public static final AttributeList EMPTY =
      new AttributeList(AttributeSet.EMPTY, AttributeSet.EMPTY, List.of());

  public AttributeSet parameter(int index) {
    return index < parameters.size() ? parameters.get(index) : AttributeSet.EMPTY;
  }

  public AttributeList withFunction(AttributeSet attributes) {
    return new AttributeList(attributes, result, parameters);
  }

  public AttributeList withResult(AttributeSet attributes) {
    return new AttributeList(function, attributes, parameters);
  }

  public AttributeList withParameter(int index, AttributeSet attributes) {
    List<AttributeSet> changed = new ArrayList<>(parameters);
    while (changed.size() <= index) {
      changed.add(AttributeSet.EMPTY);
    }
    changed.set(index, attributes);
    return new AttributeList(function, result, changed);
  }
}
