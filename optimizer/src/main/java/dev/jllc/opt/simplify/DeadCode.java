package dev.jllc.opt.simplify;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.opt.PassContext;

/** Erases the instructions that no side effect or branch depends on, dead cycles included. */
public final class DeadCode {
  private DeadCode() {}

  public static boolean run(Function function, PassContext context) {
    boolean[] live = new boolean[function.valueCount()];
    Instruction[] pending = new Instruction[function.valueCount()];
    int pendingCount = 0;
    for (Block block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        if (!at.isRemovable()) {
          live[at.id()] = true;
          pending[pendingCount++] = at;
        }
      }
    }
    while (pendingCount > 0) {
      Instruction user = pending[--pendingCount];
      for (int i = 0; i < user.operandCount(); i++) {
        if (user.operand(i) instanceof Instruction needed && !live[needed.id()]) {
          live[needed.id()] = true;
          pending[pendingCount++] = needed;
        }
      }
    }
    boolean changed = false;
    for (Block block : function) {
      for (Instruction instruction : block) {
        if (!live[instruction.id()]) {
          instruction.erase();
          changed = true;
        }
      }
    }
    return changed;
  }
}
