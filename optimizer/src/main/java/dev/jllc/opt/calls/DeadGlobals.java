package dev.jllc.opt.calls;

import dev.jllc.ir.Block;
import dev.jllc.ir.Constant;
import dev.jllc.ir.Decorations;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalAlias;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Value;
import dev.jllc.opt.PassContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Erases the functions, variables and aliases that neither this module nor another can reach. */
public final class DeadGlobals {
  private static final List<String> NAMING_CLAUSES = List.of("personality", "prefix", "prologue");

  private final Set<Constant> reached = new HashSet<>();
  private final Deque<Constant> pending = new ArrayDeque<>();

  private DeadGlobals() {}

  public static boolean run(IrModule module, PassContext context) {
    DeadGlobals pass = new DeadGlobals();
    List<GlobalValue> globals = module.globals();
    for (GlobalValue global : globals) {
      boolean kernel = global instanceof Function function && function.isKernel();
      if (!global.isDeclaration() && (kernel || !global.linkage().isDiscardable())) {
        pass.reach(global);
      }
    }
    for (MetadataNode annotation :
        module.namedMetadata().getOrDefault("nvvm.annotations", List.of())) {
      pass.reach(annotation.value(0));
    }
    while (!pass.pending.isEmpty()) {
      pass.open(pass.pending.pop());
    }
    Set<GlobalValue> dead = new HashSet<>();
    for (GlobalValue global : globals) {
      if (!pass.reached.contains(global)) {
        dead.add(global);
      }
    }
    if (!dead.isEmpty()) {
      module.removeAll(dead);
    }
    return !dead.isEmpty();
  }

  private void reach(@Nullable Value value) {
    if (value instanceof Constant constant
        && constant.mayMentionGlobals()
        && reached.add(constant)) {
      pending.push(constant);
    }
  }

  /** These clauses are held as text, so what they name could not be kept; PTX has none of them. */
  private static void dropMentionsInText(Function function) {
    Decorations old = function.decorations();
    List<String> kept =
        old.trailing().stream()
            .filter(clause -> NAMING_CLAUSES.stream().noneMatch(clause::startsWith))
            .toList();
    function.setDecorations(new Decorations(old.leading(), old.unnamedAddress(), kept));
  }

  private void open(Constant constant) {
    if (constant instanceof Function function) {
      dropMentionsInText(function);
      for (Block block : function) {
        for (Instruction instruction : block) {
          for (int i = 0; i < instruction.operandCount(); i++) {
            reach(instruction.operand(i));
          }
        }
      }
    } else if (constant instanceof GlobalVariable variable) {
      reach(variable.initializer());
    } else if (constant instanceof GlobalAlias alias) {
      reach(alias.aliasee());
    } else {
      constant.constituents().forEach(this::reach);
    }
  }
}
