package dev.jllc.dsl.syntax;

import dev.jllc.dsl.syntax.Expression.Binary;
import dev.jllc.dsl.syntax.Expression.Clause;
import dev.jllc.dsl.syntax.Expression.Literal;
import dev.jllc.dsl.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses expressions by precedence. */
final class ExpressionParser {
  /** Loosest first. */
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("==", "!=", "<", "<=", ">", ">="),
          Set.of(".."),
          Set.of("+", "-"),
          Set.of("*", "/", "%", "&"),
          Set.of(":"));

  private final Cursor cursor;

  /** Whether {@code >} ends the expression, as it does directly between angle brackets. */
  private boolean inAngles;

  ExpressionParser(Cursor cursor) {
    this.cursor = cursor;
  }

  Expression expression() {
    return expression(false);
  }

  Expression expression(boolean betweenAngles) {
    boolean outer = inAngles;
    inAngles = betweenAngles;
    Expression expression = cursor.nested(() -> binary(0));
    inAngles = outer;
    return expression;
  }

  List<Clause> clauses() {
    List<Clause> clauses = new ArrayList<>();
    do {
      String variable = cursor.name();
      cursor.expect("in");
      Expression source = expression();
      Expression filter = cursor.accept("if") ? expression() : new Literal(source.position(), true);
      clauses.add(new Clause(variable, source, filter));
    } while (cursor.accept(","));
    return clauses;
  }

  private Expression binary(int level) {
    if (level == LEVELS.size()) {
      return cursor.nested(this::unary);
    }
    Expression left = binary(level + 1);
    while (cursor.peek().kind() == Kind.SIGN
        && LEVELS.get(level).contains(cursor.peek().text())
        && !(inAngles && cursor.peek().is(">"))) {
      Token operator = cursor.take(Kind.SIGN, "an operator");
      left = new Binary(operator.position(), operator.text(), left, binary(level + 1));
    }
    return left;
  }

  private Expression unary() {
    Token first = cursor.peek();
    if (cursor.accept("!") || cursor.accept("-")) {
      return new Expression.Unary(first.position(), first.text(), cursor.nested(this::unary));
    }
    return suffixes(primary());
  }

  /** The fields, calls and indices that follow {@code value} without a space. */
  private Expression suffixes(Expression value) {
    Position position = cursor.position();
    Expression longer;
    if (!cursor.peek().attached()) {
      return value;
    } else if (cursor.accept(".")) {
      longer = new Expression.Field(position, value, cursor.name());
    } else if (cursor.accept("(")) {
      longer =
          new Expression.Call(value.position(), value, cursor.listUntil(")", this::expression));
    } else if (cursor.accept("[")) {
      longer = new Binary(position, "[", value, expression());
      cursor.expect("]");
    } else {
      return value;
    }
    return cursor.nested(() -> suffixes(longer));
  }

  private Expression primary() {
    Position position = cursor.position();
    if (cursor.accept("if")) {
      Expression condition = expression();
      cursor.expect("then");
      Expression then = expression();
      cursor.expect("else");
      return new Expression.Conditional(position, condition, then, expression(inAngles));
    } else if (cursor.accept("\"")) {
      return string(position);
    } else if (cursor.accept("[")) {
      return list(position);
    } else if (cursor.accept("{")) {
      return record(position);
    } else if (cursor.accept("(")) {
      Expression first = expression();
      return cursor.accept(")")
          ? first
          : new Expression.Dag(position, first, cursor.listUntil(")", this::expression));
    }
    return switch (cursor.peek().kind()) {
      case NAME -> new Expression.Name(position, cursor.name());
      case OPERAND -> new Expression.OperandName(position, cursor.take(Kind.OPERAND, "").text());
      default -> number(cursor.take(Kind.NUMBER, "a value"));
    };
  }

  private static Expression number(Token token) {
    String digits = token.text();
    try {
      long value =
          digits.startsWith("0x")
              ? Long.parseLong(digits.substring(2), 16)
              : Long.parseLong(digits);
      return new Literal(token.position(), value);
    } catch (NumberFormatException e) {
      throw token.position().error(token.describe() + " is not a 64-bit number");
    }
  }

  private Expression string(Position position) {
    List<Expression> pieces = new ArrayList<>();
    while (true) {
      pieces.add(new Literal(position, cursor.take(Kind.TEXT, "text").text()));
      if (cursor.accept("\"")) {
        return new Expression.Interpolation(position, pieces);
      }
      cursor.expect("{");
      pieces.add(expression());
      cursor.expect("}");
    }
  }

  private Expression list(Position position) {
    List<Clause> clauses = new ArrayList<>();
    List<Expression> elements =
        cursor.listUntil(
            "]",
            () -> {
              Expression element = expression();
              if (cursor.accept("for")) {
                clauses.addAll(clauses());
              }
              return element;
            });
    return new Expression.ListOf(position, elements, clauses);
  }

  private Expression record(Position position) {
    Map<String, Expression> fields = new LinkedHashMap<>();
    cursor.listUntil(
        "}",
        () -> {
          Position start = cursor.position();
          String key = word();
          cursor.expect(":");
          if (fields.put(key, expression()) != null) {
            throw start.error("the field '" + key + "' is given twice");
          }
          return key;
        });
    return new Expression.RecordOf(position, fields);
  }

  /** An enum's member or a record's key: a bare word, or a string without interpolation. */
  String word() {
    if (cursor.accept("\"")) {
      String text = cursor.take(Kind.TEXT, "text").text();
      cursor.expect("\"");
      return text;
    }
    return cursor.peek().kind() == Kind.NUMBER
        ? cursor.take(Kind.NUMBER, "").text()
        : cursor.name();
  }
}
