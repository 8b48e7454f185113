package dev.jllc.dsl.expand;

import dev.jllc.dsl.model.Constants;
import dev.jllc.dsl.model.Operations;
import dev.jllc.dsl.model.Pattern;
import dev.jllc.dsl.model.Pattern.Leaf;
import dev.jllc.dsl.model.Pattern.Mode;
import dev.jllc.dsl.model.Pattern.Node;
import dev.jllc.dsl.model.RuleType;
import dev.jllc.dsl.syntax.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** Builds patterns from dags, from the colon and from {@code imm} and its kin. */
final class Patterns {
  /** The operator of an intrinsic's operand list. */
  static final String INS = "ins";

  /** Each commutative operation doubles the rules that a pattern stands for. */
  private static final int MOST_OPERATIONS = 8;

  private Patterns() {}

  static Object dag(String operator, List<Argument> arguments, Position position) {
    checkNames(arguments);
    List<Pattern> operands = operands(arguments);
    if (operator.equals(INS)) {
      return operands;
    }
    RuleType type = Operations.resultType(operator, operands, position);
    if (operands.stream().flatMap(Pattern::tree).filter(Node.class::isInstance).count()
        >= MOST_OPERATIONS) {
      throw position.error("a pattern has at most " + MOST_OPERATIONS + " operations");
    }
    return type == null
        ? new Values.Untyped(operator, operands)
        : new Node("", type, operator, operands, false);
  }

  /** Only the operands of one list share a name; a repeated name does not ask for equal values. */
  private static void checkNames(List<Argument> arguments) {
    Set<String> earlier = new HashSet<>();
    for (Argument argument : arguments) {
      List<String> names =
          operands(List.of(argument)).stream().flatMap(Pattern::tree).map(Pattern::name).toList();
      for (String name : names) {
        if (!name.isEmpty() && earlier.contains(name)) {
          throw argument.position().error("there is already an operand named $" + name);
        }
      }
      earlier.addAll(names);
    }
  }

  static List<Pattern> operands(List<Argument> arguments) {
    return arguments.stream()
        .flatMap(argument -> argument.flattened().stream())
        .map(Argument::pattern)
        .toList();
  }

  /** {@code TYPES:$name}, {@code (dag):$name}, {@code TYPE:(dag)} or {@code TYPE:number}. */
  static Object bind(Argument left, Argument right) {
    if (right.value() instanceof Values.OperandName operand) {
      if (left.value() instanceof Node node) {
        return new Node(
            operand.name(), node.type(), node.operation(), node.operands(), node.shared());
      }
      return left.value() instanceof List
          ? left.flattened().stream().map(each -> each.leaf().named(operand.name())).toList()
          : left.leaf().named(operand.name());
    } else if (right.value() instanceof Long number) {
      return constant(left, Constants.between(number, number));
    } else if (right.value() instanceof Values.Untyped untyped) {
      Operations.checkCast(untyped.operation(), untyped.operands(), left.type(), right.position());
      return new Node("", left.type(), untyped.operation(), untyped.operands(), false);
    }
    Node node = right.as(Node.class, "an operand's name, a number or an operation");
    if (!node.operation().startsWith("llvm.") && !node.type().equals(left.type())) {
      throw left.expected("the type " + node.type() + " of the '" + node.operation() + "'");
    }
    return new Node(node.name(), left.type(), node.operation(), node.operands(), node.shared());
  }

  /** {@code imm(type)}, {@code imm(type, numbers)}, {@code imm(type, texts)} or with both. */
  static Leaf immediate(List<Argument> arguments) {
    Argument type = arguments.get(0);
    if (!type.type().isInteger() || type.type().bits() > Long.SIZE) {
      throw type.expected("an integer type of at most 64 bits");
    } else if (arguments.size() == 1) {
      return constant(type, type.type().bits() == 1 ? Constants.between(0, 1) : Constants.ANY);
    }
    List<Argument> first = arguments.get(1).elements();
    Argument last = arguments.get(arguments.size() - 1);
    if (first.isEmpty()) {
      throw arguments.get(1).position().error("the operand has no legal value");
    }
    boolean numbered = first.get(0).value() instanceof Long;
    List<Long> values =
        numbered || arguments.size() == 3
            ? first.stream().map(Argument::number).toList()
            : LongStream.range(0, first.size()).boxed().toList();
    List<String> texts =
        numbered && arguments.size() == 2
            ? List.of()
            : last.elements().stream().map(Argument::string).toList();
    if (!values.equals(values.stream().sorted().distinct().toList())) {
      throw arguments.get(1).position().error("the legal values must ascend");
    } else if (arguments.size() == 3 && texts.size() != values.size()) {
      throw last.position().error("there must be one text for each legal value");
    }
    return constant(type, Constants.of(values, texts));
  }

  private static Leaf constant(Argument type, Constants constants) {
    int bits = type.type().scalar().bits();
    if (!constants.equals(Constants.ANY)
        && bits < Long.SIZE - 1
        && (constants.last() >= 1L << bits || constants.first() < -(1L << bits) / 2)) {
      throw type.position().error("a value does not fit the type " + type.type());
    }
    return new Leaf("", type.type(), Mode.USUAL, constants);
  }

  static Leaf withMode(Argument type, Mode mode) {
    return new Leaf("", type.type(), mode, null);
  }

  static Node shared(Argument operation) {
    Node node = operation.as(Node.class, "an operation");
    return new Node(node.name(), node.type(), node.operation(), node.operands(), true);
  }
}
