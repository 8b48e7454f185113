package dev.jllc.dsl.syntax;

import java.util.List;
import java.util.Map;

/** The syntax of a value. */
public sealed interface Expression {
  Position position();

  /** A number or a run of text. */
  record Literal(Position position, Object value) implements Expression {}

  record Name(Position position, String name) implements Expression {}

  /** {@code $name}. */
  record OperandName(Position position, String name) implements Expression {}

  /** A string, as the pieces that are put together. */
  record Interpolation(Position position, List<Expression> pieces) implements Expression {}

  /** {@code [a, b]}, or with clauses {@code [a for x in xs]}. */
  record ListOf(Position position, List<Expression> elements, List<Clause> clauses)
      implements Expression {}

  record RecordOf(Position position, Map<String, Expression> fields) implements Expression {}

  /** {@code (operator a, b)}. */
  record Dag(Position position, Expression operator, List<Expression> operands)
      implements Expression {}

  record Field(Position position, Expression owner, String name) implements Expression {}

  record Call(Position position, Expression function, List<Expression> arguments)
      implements Expression {}

  record Unary(Position position, String operator, Expression operand) implements Expression {}

  /** An infix operator; indexing is the operator {@code [}. */
  record Binary(Position position, String operator, Expression left, Expression right)
      implements Expression {}

  record Conditional(Position position, Expression condition, Expression then, Expression otherwise)
      implements Expression {}

  /** {@code variable in source if filter}. */
  record Clause(String variable, Expression source, Expression filter) {}
}
