package dev.jllc.reader.text;

import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Constants;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates the vector operations that LLVM allows in a constant, which the IR holds folded. */
final class VectorFolder {
  private final IrModule module;
  private final Constants constants;

  VectorFolder(IrModule module) {
    this.module = module;
    this.constants = module.constants();
  }

  static boolean handles(Opcode opcode) {
    return opcode == Opcode.EXTRACTELEMENT
        || opcode == Opcode.INSERTELEMENT
        || opcode == Opcode.SHUFFLEVECTOR;
  }

  /** Null where the operands do not suit the opcode, or a lane or an index is not known. */
  @Nullable Constant fold(Opcode opcode, List<Constant> operands) {
    if (operands.size() != (opcode == Opcode.EXTRACTELEMENT ? 2 : 3)) {
      return null;
    }
    Type type = operands.get(0).type();
    List<Constant> lanes = new ArrayList<>();
    if (!addLanes(operands.get(0), lanes)) {
      return null;
    }
    Constant second = operands.get(1);
    if (opcode == Opcode.EXTRACTELEMENT) {
      return pick(lanes, second);
    }
    if (opcode == Opcode.INSERTELEMENT) {
      return second.type() == type.element() ? insert(type, lanes, second, operands.get(2)) : null;
    }
    return second.type() == type && addLanes(second, lanes)
        ? shuffle(lanes, operands.get(2))
        : null;
  }

  private @Nullable Constant insert(
      Type type, List<Constant> lanes, Constant element, Constant at) {
    if (!(at instanceof ConstantInt index)) {
      return null;
    }
    if (!index.isBelow(lanes.size())) {
      return constants.poison(type);
    }
    lanes.set((int) index.unsigned(), element);
    return constants.aggregate(type, lanes.toArray(new Constant[0]));
  }

  private @Nullable Constant shuffle(List<Constant> lanes, Constant mask) {
    List<Constant> indices = new ArrayList<>();
    if (!addLanes(mask, indices)) {
      return null;
    }
    Constant[] picked = new Constant[indices.size()];
    for (int i = 0; i < picked.length; i++) {
      Constant lane = pick(lanes, indices.get(i));
      if (lane == null) {
        return null;
      }
      picked[i] = lane;
    }
    return constants.aggregate(module.types().vector(picked[0].type(), picked.length), picked);
  }

  private @Nullable Constant pick(List<Constant> lanes, Constant at) {
    if (at instanceof ConstantInt index && index.isBelow(lanes.size())) {
      return lanes.get((int) index.unsigned());
    }
    return at instanceof ConstantInt || at.isUndefined()
        ? constants.poison(lanes.get(0).type())
        : null;
  }

  private boolean addLanes(Constant vector, List<Constant> lanes) {
    for (int i = 0; i < vector.type().lanes(); i++) {
      Constant lane = vector.type().isVector() ? constants.element(vector, i) : null;
      if (lane == null) {
        return false;
      }
      lanes.add(lane);
    }
    return true;
  }
}
