package dev.jllc.ir.verify;

import static dev.jllc.ir.verify.Violation.require;
import static dev.jllc.ir.verify.Violation.requireType;

import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantAggregate;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;

/** The typing of the operations that are both instructions and constant expressions. */
final class OperationRules {
  private OperationRules() {}

  static void checkBinary(Opcode opcode, Type result, Type left, Type right) {
    boolean floating = opcode.isFloatingPointBinary();
    if (floating ? !left.scalar().isFloatingPoint() : !left.scalar().isInteger()) {
      String wanted = floating ? "floating-point" : "integer";
      throw new Violation(opcode.keyword() + " needs " + wanted + " operands, not " + left);
    }
    requireType("the second operand", right, left);
    requireType("the result", result, left);
  }

  static void checkCast(Opcode opcode, Type from, Type to) {
    if (!(opcode == Opcode.BITCAST ? canBitcast(from, to) : canConvert(opcode, from, to))) {
      throw new Violation(opcode.keyword() + " cannot convert " + from + " to " + to);
    }
  }

  private static boolean canBitcast(Type from, Type to) {
    if (from.scalar().isPointer() || to.scalar().isPointer()) {
      return from.scalar() == to.scalar() && from.lanes() == to.lanes();
    }
    return from.scalar().isScalar()
        && to.scalar().isScalar()
        && (long) from.lanes() * from.scalar().bits() == (long) to.lanes() * to.scalar().bits();
  }

  private static boolean canConvert(Opcode opcode, Type source, Type result) {
    Type from = source.scalar();
    Type to = result.scalar();
    return TypeRules.haveSameShape(source, result)
        && switch (opcode) {
          case TRUNC -> from.isInteger() && to.isInteger() && from.bits() > to.bits();
          case ZEXT, SEXT -> from.isInteger() && to.isInteger() && from.bits() < to.bits();
          case FPTRUNC -> from.isFloatingPoint() && to.isFloatingPoint() && from.bits() > to.bits();
          case FPEXT -> from.isFloatingPoint() && to.isFloatingPoint() && from.bits() < to.bits();
          case FPTOUI, FPTOSI -> from.isFloatingPoint() && to.isInteger();
          case UITOFP, SITOFP -> from.isInteger() && to.isFloatingPoint();
          case PTRTOINT, PTRTOADDR -> from.isPointer() && to.isInteger();
          case INTTOPTR -> from.isInteger() && to.isPointer();
          default -> from.isPointer() && to.isPointer() && from != to;
        };
  }

  /** The operands are the base and then the indices. */
  static void checkElementPointer(Type result, Type source, Value[] operands) {
    Type base = operands[0].type();
    require(base.scalar().isPointer(), "getelementptr needs a pointer as its base", base);
    Type shape = base;
    Type indexed = source;
    for (int i = 1; i < operands.length; i++) {
      Type index = operands[i].type();
      require(index.scalar().isInteger(), "an index must be an integer", index);
      if (index.isVector()) {
        require(
            !shape.isVector() || shape.lanes() == index.lanes(),
            "the vectors of a getelementptr must have one length");
        shape = index;
      }
      indexed = i == 1 ? indexed : step(indexed, operands[i]);
    }
    require(
        result.scalar() == base.scalar() && TypeRules.haveSameShape(result, shape),
        "getelementptr must give a pointer like its base for each lane",
        result);
  }

  private static Type step(Type outer, Value index) {
    if (!outer.isStruct()) {
      require(outer.isArray() || outer.isVector(), "only an aggregate can be indexed", outer);
      return outer.element();
    }
    long member = uniformValue(index);
    if (index.type().scalar() != Type.I32 || member < 0 || member >= outer.length()) {
      throw new Violation(
          "an index into " + outer + " must be an i32 constant below " + outer.length());
    }
    return outer.member(member);
  }

  /** The constant in every lane; -1 where there is none. */
  private static long uniformValue(Value index) {
    if (index instanceof ConstantAggregate lanes) {
      for (int i = 1; i < lanes.size(); i++) {
        if (lanes.element(i) != lanes.element(0)) {
          return -1;
        }
      }
      return uniformValue(lanes.element(0));
    }
    if (index instanceof ConstantInt integer) {
      return integer.signed();
    }
    return index instanceof Constant constant && constant.isZero() ? 0 : -1;
  }

  static void checkExtractElement(Type result, Type vector, Type index) {
    require(vector.isVector(), "the first operand must be a vector", vector);
    require(index.isInteger(), "the lane's index must be an integer", index);
    requireType("the element", result, vector.element());
  }
}
