package dev.jllc.dsl.generate;

import dev.jllc.dsl.model.Code;
import dev.jllc.dsl.model.Constants;
import dev.jllc.dsl.model.Definition;
import dev.jllc.dsl.model.Operations;
import dev.jllc.dsl.model.Pattern;
import dev.jllc.dsl.syntax.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Walks a pattern, and gives the Java that reaches each named value and that tests what the rule's
 * signature does not: all that lies below the root's own operands.
 */
final class Bindings {
  private static final String ROOT = "m.root()";

  /**
   * A value that the pattern names.
   *
   * @param parameter its index among the root's operands, or -1 where it lies deeper
   */
  record Bound(Pattern pattern, String java, int parameter) {
    boolean isConstant() {
      return pattern instanceof Pattern.Leaf leaf
          && leaf.constants() != null
          && leaf.type().isInteger();
    }

    /** Whether it is a constant with one legal value, which picks the rule even if PTX omits it. */
    boolean selects() {
      return pattern instanceof Pattern.Leaf leaf
          && leaf.constants() != null
          && leaf.constants().isSingle();
    }
  }

  private final Position position;
  private final Map<String, List<Bound>> names = new LinkedHashMap<>();
  private final List<String> tests = new ArrayList<>();

  Bindings(Pattern.Node root, Position position) {
    this.position = position;
    for (int i = 0; i < root.operands().size(); i++) {
      walk(root.operands().get(i), "m.operand(" + ROOT + ", " + i + ")", i);
    }
    if (names.containsKey(Definition.RESULT)) {
      throw position.error("$dst is the result, and cannot name an operand");
    }
  }

  private void walk(Pattern pattern, String java, int parameter) {
    if (!pattern.name().isEmpty()) {
      names
          .computeIfAbsent(pattern.name(), name -> new ArrayList<>())
          .add(new Bound(pattern, java, parameter));
    }
    if (parameter < 0) {
      tests.add("m.hasType(" + java + ", " + pattern.type().code() + ")");
    }
    if (pattern instanceof Pattern.Node node) {
      Integer key = Operations.numberOf(node.operation());
      String test = key != null ? "m.isOperation(%s, %s, %s)" : "m.isCall(%s, %s, %s)";
      Object what = key != null ? key : ClassWriter.quote(node.operation());
      tests.add(test.formatted(java, what, node.operands().size()));
      tests.add((node.shared() ? "m.isInBlock(" : "m.isSoleUse(") + java + ")");
      for (int i = 0; i < node.operands().size(); i++) {
        walk(node.operands().get(i), "m.operand(" + java + ", " + i + ")", -1);
      }
    } else if (pattern instanceof Pattern.Leaf leaf
        && leaf.constants() != null
        && (parameter < 0 || !leaf.type().isInteger())) {
      testConstant(leaf.constants(), java);
    }
  }

  private void testConstant(Constants constants, String java) {
    if (constants.runs().size() > 1 || !constants.texts().isEmpty()) {
      throw position.error("a constant of an inner operation can only be limited to a range");
    } else if (constants.isSingle()) {
      tests.add("m.isNumber(" + java + ", " + constants.first() + "L)");
      return;
    }
    tests.add("m.isInteger(" + java + ")");
    if (!constants.equals(Constants.ANY)) {
      tests.add("m.signed(" + java + ") >= " + constants.first() + "L");
      tests.add("m.signed(" + java + ") <= " + constants.last() + "L");
    }
  }

  /** The tests, in an order in which each is safe to make. */
  List<String> tests() {
    return tests;
  }

  Set<String> names() {
    return names.keySet();
  }

  List<Bound> get(String name) {
    List<Bound> bound = names.get(name);
    if (bound == null) {
      throw position.unknown(
          "operand", "$" + name, names.keySet().stream().map(known -> "$" + known).toList());
    }
    return bound;
  }

  /** The code's Java with its operands resolved; their names go into {@code used}. */
  String resolve(Code code, Set<String> used) {
    for (String name : code.constants()) {
      if (name.equals(Definition.RESULT) || !get(name).get(0).isConstant()) {
        throw position.error("$" + name + " is used as a number, but is not an imm operand");
      }
    }
    return code.substitute(
        name -> {
          used.add(name);
          return name.equals(Definition.RESULT) ? ROOT : get(name).get(0).java();
        });
  }
}
