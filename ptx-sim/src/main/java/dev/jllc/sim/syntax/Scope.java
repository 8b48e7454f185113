package dev.jllc.sim.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The names that one pair of braces declares. */
public final class Scope {
  private record Range(Variable variable, long count) {}

  private final @Nullable Scope parent;
  private final Map<String, Variable> variables = new HashMap<>();
  private final Map<String, Range> ranges = new HashMap<>();
  private final Map<String, Integer> labels = new HashMap<>();
  private final Map<String, List<String>> targetLists = new HashMap<>();

  Scope(@Nullable Scope parent) {
    this.parent = parent;
  }

  @Nullable Scope parent() {
    return parent;
  }

  /** A definition replaces an {@code .extern} declaration, and never the other way round. */
  void declare(Variable variable) {
    Variable earlier = variables.get(variable.name());
    if (earlier == null || earlier.linkage() == Variable.Linkage.EXTERNAL) {
      variables.put(variable.name(), variable);
    } else if (variable.linkage() != Variable.Linkage.EXTERNAL && !variable.name().equals("_")) {
      throw Rejection.invalid(variable.position(), variable.name() + " is declared twice");
    }
  }

  /** Declares {@code %r<count>}. */
  void declareRange(Variable prefix, long count) {
    ranges.put(prefix.name(), new Range(prefix, count));
  }

  void declareLabel(Position position, String name, int instruction) {
    if (labels.put(name, instruction) != null) {
      throw Rejection.invalid(position, "the label " + name + " is defined twice");
    }
  }

  void declareTargets(String name, List<String> targets) {
    targetLists.put(name, targets);
  }

  /** The declaration of {@code name}; all registers of a range share one. */
  public @Nullable Variable variable(String name) {
    return find(scope -> scope.ownVariable(name));
  }

  /** The index of the instruction that follows a label. */
  public @Nullable Integer label(String name) {
    return find(scope -> scope.labels.get(name));
  }

  /** The labels of a {@code .branchtargets} list. */
  public @Nullable List<String> targets(String name) {
    return find(scope -> scope.targetLists.get(name));
  }

  private <T> @Nullable T find(Function<Scope, @Nullable T> lookup) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      T found = lookup.apply(scope);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private @Nullable Variable ownVariable(String name) {
    int shortest = Math.max(1, name.length() - 9);
    for (int at = name.length() - 1; at >= shortest && Character.isDigit(name.charAt(at)); at--) {
      Range range = ranges.get(name.substring(0, at));
      if (range != null && Long.parseLong(name.substring(at)) < range.count()) {
        return range.variable();
      }
    }
    return variables.get(name);
  }
}
