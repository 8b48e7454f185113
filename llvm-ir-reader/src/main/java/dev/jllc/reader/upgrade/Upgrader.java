package dev.jllc.reader.upgrade;

import dev.jllc.ir.Block;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Type;
import java.util.HashSet;
import java.util.Set;

/**
 * Brings a module that an older LLVM wrote up to the forms of LLVM 22, so that no later pass knows
 * any other. Both readers call {@link #upgradeDeclarations} once, and then {@link #upgradeBody}.
 */
public final class Upgrader {
  private final IrModule module;
  private final Set<Function> retired = new HashSet<>();

  public Upgrader(IrModule module) {
    this.module = module;
  }

  /**
   * Call this when the globals and the named metadata have been read. Retired intrinsics leave the
   * module, but the bodies that are still to be read go on naming their old {@code Function}.
   */
  public void upgradeDeclarations() {
    Annotations.upgrade(module);
    for (Function function : module.functions()) {
      if (function.name().startsWith(DebugIntrinsics.PREFIX)) {
        retired.add(function);
      }
    }
    module.removeAll(retired);
  }

  /** The callee for a call of an intrinsic that the text does not declare. */
  public Function declareIntrinsic(String name, Type type, int position) {
    Function function = module.declare(name, type);
    function.setPosition(position);
    return function;
  }

  /** Rewrites the calls of retired intrinsics in a body that has just been read. */
  public void upgradeBody(Function function) {
    if (retired.isEmpty()) {
      return;
    }
    Builder builder = new Builder(module);
    for (Block block : function) {
      for (Instruction instruction : block) {
        if (instruction instanceof Call call
            && call.callee() instanceof Function callee
            && retired.contains(callee)) {
          DebugIntrinsics.record(call, callee.name(), builder.before(call));
          call.erase();
        }
      }
    }
  }
}
