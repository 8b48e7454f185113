package dev.jllc.dsl.expand;

import dev.jllc.dsl.model.Code;
import dev.jllc.dsl.model.Targets;
import dev.jllc.dsl.model.Text;
import dev.jllc.dsl.syntax.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** What the operators mean for each kind of value. */
final class Operators {
  private static final int LONGEST = 1 << 16;
  private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");

  private Operators() {}

  static Object unary(String operator, Argument operand) {
    if (operator.equals("!")) {
      return operand.isDeferred() ? operand.conditionCode().negated() : !operand.truth();
    }
    return operand.isDeferred()
        ? Code.compose(false, "(-%s)", operand.numberCode())
        : (Object) (-operand.number());
  }

  static Object binary(String operator, Argument left, Argument right) {
    return switch (operator) {
      case ":" -> Patterns.bind(left, right);
      case "[" -> index(left, right);
      case ".." -> range(left, right);
      case "&&", "||" -> logic(operator, left, right);
      default -> {
        if (operator.equals("+") && !(left.value() instanceof Long) && !left.isDeferred()) {
          yield append(left, right);
        } else if (left.isDeferred() || right.isDeferred()) {
          yield deferred(operator, left, right);
        } else if (operator.equals("==") || operator.equals("!=")) {
          yield left.value().equals(right.value()) == operator.equals("==");
        }
        yield arithmetic(operator, left.number(), right);
      }
    };
  }

  /** {@code if} with a condition that is known only during selection. */
  static Object choose(Argument condition, Argument then, Argument otherwise) {
    Code test = condition.conditionCode();
    if (then.isText() || otherwise.isText()) {
      return Text.of(new Text.Choice(test, then.text(), otherwise.text()));
    }
    return Code.compose(false, "(%s ? %s : %s)", test, then.numberCode(), otherwise.numberCode());
  }

  private static Object index(Argument owner, Argument index) {
    if (owner.value() instanceof List<?> list) {
      return list.get(index.number(0, list.size() - 1));
    }
    Object key = Argument.concat(List.of(index));
    return Evaluator.field(owner, new Argument(key, index.position()).string(), index.position());
  }

  private static List<Long> range(Argument first, Argument last) {
    long from = first.number(Integer.MIN_VALUE, Integer.MAX_VALUE);
    checkLength(last.number(Integer.MIN_VALUE, Integer.MAX_VALUE) - from + 1, last.position());
    return LongStream.rangeClosed(from, last.number()).boxed().toList();
  }

  static void checkLength(long length, Position position) {
    if (length > LONGEST) {
      throw position.error("a list or a string cannot be longer than " + LONGEST);
    }
  }

  private static Object logic(String operator, Argument left, Argument right) {
    if (left.value() instanceof Targets targets) {
      return operator.equals("&&") ? targets.and(right.targets()) : targets.or(right.targets());
    }
    return Code.compose(
        true, "(%s " + operator + " %s)", left.conditionCode(), right.conditionCode());
  }

  /** Joins strings or lists; the right record's fields replace the left's. */
  private static Object append(Argument left, Argument right) {
    if (left.value() instanceof List<?> list) {
      List<Object> both = new ArrayList<>(list);
      both.addAll(right.list());
      checkLength(both.size(), right.position());
      return both;
    } else if (left.value() instanceof Map<?, ?> fields) {
      Map<Object, Object> both = new LinkedHashMap<>(fields);
      Map<?, ?> others = right.as(Map.class, "a record");
      both.putAll(others);
      return both;
    }
    return Argument.concat(List.of(left, right));
  }

  private static Code deferred(String operator, Argument left, Argument right) {
    if (operator.equals("/") || operator.equals("%")) {
      right.number(1, Integer.MAX_VALUE);
    }
    String format = "(%s " + operator.replace("%", "%%") + " %s)";
    return Code.compose(
        COMPARISONS.contains(operator), format, left.numberCode(), right.numberCode());
  }

  private static Object arithmetic(String operator, long left, Argument operand) {
    long right = operand.number();
    if (right == 0 && (operator.equals("/") || operator.equals("%"))) {
      throw operand.position().error("division by zero");
    }
    return switch (operator) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      case "/" -> left / right;
      case "%" -> left % right;
      case "&" -> left & right;
      case "<" -> left < right;
      case "<=" -> left <= right;
      case ">" -> left > right;
      default -> left >= right;
    };
  }
}
