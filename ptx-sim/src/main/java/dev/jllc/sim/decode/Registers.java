package dev.jllc.sim.decode;

import dev.jllc.sim.machine.Routine;
import dev.jllc.sim.memory.Region;
import dev.jllc.sim.syntax.Operand;
import dev.jllc.sim.syntax.Rejection;
import dev.jllc.sim.syntax.Type;
import dev.jllc.sim.syntax.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Gives a slot to each register and constant that a function uses. */
final class Registers {
  private final List<Long> initialValues = new ArrayList<>();
  private final Map<Variable, Map<String, Integer>> declared = new IdentityHashMap<>();
  private final Map<Long, Integer> constants = new HashMap<>();
  private final Map<String, Integer> scratch = new HashMap<>();

  Registers() {
    initialValues.add(1L);
    constants.put(1L, Routine.ALWAYS);
  }

  /** The first slot of a register. A b128 has two, and a vector one for each element. */
  int slot(Variable declaration, String name) {
    int count = declaration.width() * (declaration.type() == Type.B128 ? 2 : 1);
    return declared
        .computeIfAbsent(declaration, key -> new HashMap<>())
        .computeIfAbsent(name, key -> allocate(count, Region.UNDEFINED));
  }

  int constant(long value) {
    return constants.computeIfAbsent(value, key -> allocate(1, value));
  }

  /** Slots for something that is no declared register, such as {@code _} or {@code %tid.x}. */
  int scratch(String purpose) {
    return scratch.computeIfAbsent(purpose, key -> allocate(2, Region.UNDEFINED));
  }

  long[] initialValues() {
    return initialValues.stream().mapToLong(Long::longValue).toArray();
  }

  /** A register as an argument or result of a call. */
  static Routine.Carrier carrier(Variable register, int slot) {
    if (register.width() > 1 || !register.dimensions().isEmpty()) {
      throw Rejection.unsupported(register.position(), "vector registers in calls");
    }
    return new Routine.Carrier(true, slot, register.size());
  }

  /** The bits of an integer constant; f32 and f64 take its value, other types its bits. */
  static long bitsOf(Operand.Int constant, Type type) {
    if (type == Type.F32 || type == Type.F64) {
      return type.format().encode((double) constant.value());
    }
    return type == Type.PRED && constant.value() != 0 ? 1 : constant.value();
  }

  private int allocate(int count, long value) {
    for (int i = 0; i < count; i++) {
      initialValues.add(value);
    }
    return initialValues.size() - count;
  }
}
