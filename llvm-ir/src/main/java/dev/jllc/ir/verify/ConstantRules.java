package dev.jllc.ir.verify;

import static dev.jllc.ir.verify.Violation.requireType;

import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantAggregate;
import dev.jllc.ir.ConstantExpression;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.InlineAsm;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks constants, each compound one once however often it is shared. */
final class ConstantRules {
  private final IrModule module;
  private final TypeRules types;
  private final Set<Constant> seen = new HashSet<>();
  private final List<Constant> pending = new ArrayList<>();

  ConstantRules(IrModule module, TypeRules types) {
    this.module = module;
    this.types = types;
  }

  /** Checks a constant that is used other than as a callee. */
  void check(Constant root) {
    pending.clear();
    visit(root);
    while (!pending.isEmpty()) {
      Constant compound = pending.remove(pending.size() - 1);
      if (compound instanceof ConstantAggregate aggregate) {
        checkAggregate(aggregate);
      } else {
        checkExpression((ConstantExpression) compound);
      }
    }
  }

  void requireInModule(GlobalValue global) {
    if (module.global(global.name()) != global) {
      throw new Violation(global + " is not in this module");
    }
  }

  private void visit(Constant constant) {
    if (constant instanceof GlobalValue global) {
      requireInModule(global);
      if (global instanceof Function function && function.hasIntrinsicName()) {
        throw new Violation("the intrinsic " + function + " has no address; it can only be called");
      }
    } else if (constant instanceof ConstantAggregate || constant instanceof ConstantExpression) {
      if (seen.add(constant)) {
        types.requireSized(constant.type());
        pending.add(constant);
      }
    } else if (constant instanceof InlineAsm) {
      throw new Violation("inline assembly has no address; it can only be called");
    } else if (constant.type() != Type.TOKEN) {
      types.requireSized(constant.type());
    }
  }

  private void checkAggregate(ConstantAggregate aggregate) {
    Type type = aggregate.type();
    if (type.isScalar() || aggregate.size() != type.length()) {
      throw new Violation(
          "a constant of type " + type + " cannot have " + aggregate.size() + " elements");
    }
    for (int i = 0; i < aggregate.size(); i++) {
      requireType("an element of the constant", aggregate.element(i).type(), type.member(i));
      visit(aggregate.element(i));
    }
  }

  private void checkExpression(ConstantExpression expression) {
    Constant[] operands = expression.operands();
    for (Constant operand : operands) {
      visit(operand);
    }
    Opcode opcode = expression.opcode();
    Type type = expression.type();
    if (opcode.isCast() && operands.length == 1) {
      OperationRules.checkCast(opcode, operands[0].type(), type);
    } else if (opcode.isBinary() && operands.length == 2) {
      OperationRules.checkBinary(opcode, type, operands[0].type(), operands[1].type());
    } else if (opcode == Opcode.GETELEMENTPTR && operands.length > 0) {
      types.requireSized(expression.sourceType());
      OperationRules.checkElementPointer(type, expression.sourceType(), operands);
    } else {
      throw new Violation("this " + opcode.keyword() + " cannot be a constant expression");
    }
  }
}
