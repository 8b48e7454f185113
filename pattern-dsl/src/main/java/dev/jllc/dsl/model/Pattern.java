package dev.jllc.dsl.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tree of operations that a rule matches. */
public sealed interface Pattern {
  /** Empty where the rule does not refer to the value. Leaves of a list share their name. */
  String name();

  /** How specific the pattern is; the most specific one that matches wins. */
  int size();

  /** Whether some value matches both. */
  boolean meets(Pattern other);

  /** Whether every value that matches {@code other} matches this. */
  boolean includes(Pattern other);

  RuleType type();

  /** This pattern and all those within it. */
  default Stream<Pattern> tree() {
    return this instanceof Node node
        ? Stream.concat(Stream.of(this), node.operands().stream().flatMap(Pattern::tree))
        : Stream.of(this);
  }

  /** How an operand that is not a constant by its pattern is written in PTX. */
  enum Mode {
    /** An immediate where arithmetic on its type allows one. */
    USUAL,
    REGISTER,
    /** An immediate whatever its type, as in {@code mov} and {@code selp}. */
    LITERAL,
    /** The name of a texture, sampler or surface where that is known, and else a register. */
    HANDLE
  }

  /**
   * An operand.
   *
   * @param constants null where it need not be a constant
   */
  record Leaf(String name, RuleType type, Mode mode, @Nullable Constants constants)
      implements Pattern {
    public static Leaf of(RuleType type) {
      return new Leaf("", type, Mode.USUAL, null);
    }

    public Leaf named(String newName) {
      return new Leaf(newName, type, mode, constants);
    }

    @Override
    public int size() {
      if (constants == null) {
        return 0;
      }
      return constants.isSingle() ? 3 : 2;
    }

    @Override
    public boolean meets(Pattern other) {
      return (type.includes(other.type()) || other.type().includes(type))
          && (constants == null
              || (other instanceof Leaf leaf
                  && (leaf.constants == null || constants.meets(leaf.constants))));
    }

    @Override
    public boolean includes(Pattern other) {
      return type.includes(other.type())
          && (constants == null
              || (other instanceof Leaf leaf
                  && leaf.constants != null
                  && constants.includes(leaf.constants)));
    }
  }

  /**
   * An operation.
   *
   * @param shared whether it is matched even where it has other uses
   */
  record Node(String name, RuleType type, String operation, List<Pattern> operands, boolean shared)
      implements Pattern {
    public Node withOperands(List<Pattern> others) {
      return new Node(name, type, operation, others, shared);
    }

    /** This pattern, and those with the operands of commutative operations exchanged. */
    public List<Node> commutations() {
      List<List<Pattern>> lists = List.of(List.of());
      for (Pattern operand : operands) {
        List<? extends Pattern> forms =
            operand instanceof Node node ? node.commutations() : List.of(operand);
        lists = lists.stream().flatMap(list -> forms.stream().map(f -> append(list, f))).toList();
      }
      List<Node> nodes = new ArrayList<>(lists.stream().map(this::withOperands).toList());
      if (Operations.isCommutative(operation)) {
        lists.forEach(list -> nodes.add(withOperands(List.of(list.get(1), list.get(0)))));
      }
      return nodes;
    }

    private static List<Pattern> append(List<Pattern> list, Pattern last) {
      List<Pattern> longer = new ArrayList<>(list);
      longer.add(last);
      return longer;
    }

    @Override
    public int size() {
      return 4 + operands.stream().mapToInt(Pattern::size).sum();
    }

    @Override
    public boolean meets(Pattern other) {
      return other instanceof Node node ? agrees(node, Pattern::meets) : other.meets(this);
    }

    @Override
    public boolean includes(Pattern other) {
      return other instanceof Node node
          && (shared || !node.shared)
          && agrees(node, Pattern::includes);
    }

    private boolean agrees(Node other, BiPredicate<Pattern, Pattern> relation) {
      return operation.equals(other.operation)
          && type.code() == other.type.code()
          && operands.size() == other.operands.size()
          && IntStream.range(0, operands.size())
              .allMatch(i -> relation.test(operands.get(i), other.operands.get(i)));
    }
  }
}
