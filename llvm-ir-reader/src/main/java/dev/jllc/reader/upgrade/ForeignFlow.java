package dev.jllc.reader.upgrade;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Block;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Constants;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Names;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Phi;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stands in for the control flow that the IR has no instruction for. Nothing unwinds on a GPU, so
 * an {@code invoke} is a call and a jump, and its landing pad is never reached. PTX cannot take a
 * label's address, so that is a small number here, and an {@code indirectbr} is a switch on it.
 */
public final class ForeignFlow {
  private final Constants constants;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<Block> landingPads = new ArrayList<>();
  private int lastNumber;

  public ForeignFlow(IrModule module) {
    constants = module.constants();
  }

  /** A {@code blockaddress}. {@code label} is any text that tells the function's blocks apart. */
  public Constant blockAddress(GlobalValue function, String label) {
    return constants.cast(Opcode.INTTOPTR, numberOf(function, label), function.type());
  }

  /** An {@code indirectbr}, with one edge for each of the targets as its phis expect. */
  public Terminator indirectBranch(
      Builder builder, Value address, List<Block> targets, List<String> labels) {
    if (targets.isEmpty()) {
      return builder.unreachable();
    }
    Value number = builder.cast(Opcode.PTRTOINT, address, Type.I32);
    Terminator branch = builder.insert(new Terminator(Opcode.SWITCH, number, targets.get(0)));
    Set<String> seen = new HashSet<>();
    for (int i = 1; i < targets.size(); i++) {
      ConstantInt key =
          seen.add(labels.get(i))
              ? numberOf(branch.function(), labels.get(i))
              : constants.i32(++lastNumber);
      branch.addCase(key, targets.get(i));
    }
    return branch;
  }

  private ConstantInt numberOf(GlobalValue function, String label) {
    String key = Names.quote(function.name()) + label;
    numbers.putIfAbsent(key, ++lastNumber);
    return constants.i32(requireNonNull(numbers.get(key)));
  }

  /** A {@code landingpad}; {@link #endBody} must follow. */
  public Instruction landingPad(Builder builder, Type type) {
    landingPads.add(builder.block());
    return builder.insert(new Instruction(Opcode.FREEZE, type, constants.poison(type)));
  }

  /** Removes the phis of the landing pads, which no edge leads to. */
  public void endBody() {
    for (Block pad : landingPads) {
      for (Phi phi : pad.phis()) {
        phi.replaceWith(constants.poison(phi.type()));
      }
    }
    landingPads.clear();
  }
}
