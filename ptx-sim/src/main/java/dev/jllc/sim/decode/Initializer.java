package dev.jllc.sim.decode;

import dev.jllc.sim.memory.Region;
import dev.jllc.sim.syntax.Operand;
import dev.jllc.sim.syntax.Rejection;
import dev.jllc.sim.syntax.Scope;
import dev.jllc.sim.syntax.Variable;

/** Writes a variable's initial value. */
record Initializer(Statics statics, Scope scope, Variable variable, Region region) {
  void run() {
    Operand value = variable.initializer();
    if (value != null) {
      write(value, 0, 0);
    }
  }

  private void write(Operand value, int offset, int depth) {
    int levels = variable.dimensions().size() + (variable.width() > 1 ? 1 : 0);
    if (value instanceof Operand.Group list && depth < levels) {
      int stride = variable.sizeAtDepth(depth + 1);
      if ((long) list.elements().size() * stride > variable.sizeAtDepth(depth)) {
        throw invalid("has too many initial values");
      }
      for (int i = 0; i < list.elements().size(); i++) {
        write(list.elements().get(i), offset + i * stride, depth + 1);
      }
    } else if (depth == levels) {
      region.write(offset, Math.min(variable.type().bytes(), Long.BYTES), scalar(value));
    } else {
      throw invalid("needs braces around its initial values");
    }
  }

  private long scalar(Operand value) {
    if (value instanceof Operand.Int integer) {
      return Registers.bitsOf(integer, variable.type());
    }
    if (value instanceof Operand.Real real) {
      return real.as(variable.type());
    }
    if (value instanceof Operand.Masked masked) {
      return (scalar(masked.value()) & masked.mask()) >>> Long.numberOfTrailingZeros(masked.mask());
    }
    if (value instanceof Operand.Generic generic) {
      return address(generic.variable(), true);
    }
    if (value instanceof Operand.Name name) {
      return address(name, false);
    }
    throw invalid("has an initial value that is neither a number nor an address");
  }

  private long address(Operand.Name name, boolean generic) {
    Variable target = scope.variable(name.text());
    if (target == null) {
      return statics.functionAddress(name.text(), variable.position()) + name.offset();
    }
    long window = generic ? statics.map().window(target.space()) : 0;
    return window + statics.address(target, variable.position()) + name.offset();
  }

  private Rejection invalid(String problem) {
    return Rejection.invalid(variable.position(), variable.name() + " " + problem);
  }
}
