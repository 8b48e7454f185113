package dev.jllc.sim.decode;

import dev.jllc.sim.machine.Routine;
import dev.jllc.sim.memory.Arena;
import dev.jllc.sim.memory.Region;
import dev.jllc.sim.syntax.Definition;
import dev.jllc.sim.syntax.Space;
import dev.jllc.sim.syntax.Variable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Places a function's parameters and local variables. */
final class FrameLayout {
  private final Registers registers;
  private final List<Routine.FrameVariable> frameVariables = new ArrayList<>();
  private final Map<Variable, Integer> indices = new IdentityHashMap<>();
  private final Map<Variable, Region> kernelParameters = new IdentityHashMap<>();
  private final Routine.Carrier[] parameters;
  private final Routine.Carrier[] results;

  /** A kernel's parameters go into {@code arena}. */
  FrameLayout(Definition definition, Registers registers, Arena arena) {
    this.registers = registers;
    if (definition.isKernel()) {
      for (Variable parameter : definition.parameters()) {
        kernelParameters.put(parameter, Statics.allocate(arena, parameter));
      }
    }
    parameters = formals(definition.isKernel() ? List.of() : definition.parameters());
    results = formals(definition.results());
  }

  private Routine.Carrier[] formals(List<Variable> formals) {
    var carriers = new Routine.Carrier[formals.size()];
    for (int i = 0; i < carriers.length; i++) {
      Variable formal = formals.get(i);
      carriers[i] =
          formal.space() == Space.REG
              ? Registers.carrier(formal, registers.slot(formal, formal.name()))
              : new Routine.Carrier(false, index(formal, true), formal.size());
    }
    return carriers;
  }

  @Nullable Region kernelParameter(Variable variable) {
    return kernelParameters.get(variable);
  }

  /** The index in its frame of a local variable, or of a parameter that is not a kernel's. */
  int index(Variable variable) {
    return index(variable, variable.space() == Space.LOCAL);
  }

  private int index(Variable variable, boolean addressable) {
    return indices.computeIfAbsent(
        variable,
        key -> {
          frameVariables.add(
              new Routine.FrameVariable(key.name(), key.size(), key.alignment(), addressable));
          return frameVariables.size() - 1;
        });
  }

  boolean isAddressable(int index) {
    return frameVariables.get(index).addressable();
  }

  Routine.FrameVariable[] frameVariables() {
    return frameVariables.toArray(Routine.FrameVariable[]::new);
  }

  Routine.Carrier[] parameters() {
    return parameters;
  }

  Routine.Carrier[] results() {
    return results;
  }
}
