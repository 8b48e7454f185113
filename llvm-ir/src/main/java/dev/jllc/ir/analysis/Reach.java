package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Constant;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalAlias;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows what bodies, initialisers and aliases mention, to all the globals that they can reach.
 */
public final class Reach {
  private final Set<Constant> reached;

  /** Those whose mentions have yet to be followed are at the end. */
  private final List<Constant> inOrder = new ArrayList<>();

  private Reach(int expected) {
    reached = new HashSet<>(2 * expected + 16);
  }

  /** The roots and all that they reach, breadth first. */
  public static List<GlobalValue> from(List<? extends Constant> roots) {
    Reach reach = new Reach(roots.size());
    for (Constant root : roots) {
      reach.add(root);
    }
    List<GlobalValue> globals = new ArrayList<>();
    for (int i = 0; i < reach.inOrder.size(); i++) {
      reach.open(reach.inOrder.get(i));
      if (reach.inOrder.get(i) instanceof GlobalValue global) {
        globals.add(global);
      }
    }
    return globals;
  }

  private void add(@Nullable Value value) {
    if (value instanceof Constant constant
        && constant.mayMentionGlobals()
        && reached.add(constant)) {
      inOrder.add(constant);
    }
  }

  private void open(Constant constant) {
    if (constant instanceof Function function) {
      for (Block block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction at = block.first(); at != null; at = at.next()) {
          for (int i = 0; i < at.operandCount(); i++) {
            add(at.operand(i));
          }
        }
      }
    } else if (constant instanceof GlobalVariable variable) {
      add(variable.initializer());
    } else if (constant instanceof GlobalAlias alias) {
      add(alias.aliasee());
    } else {
      for (Constant constituent : constant.constituents()) {
        add(constituent);
      }
    }
  }
}
