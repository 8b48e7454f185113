package dev.jllc.dsl.syntax;

import java.util.List;

/** The syntax of a declaration, a loop or a rule. */
public sealed interface Statement {
  /** {@code let} or {@code enum}. */
  record Let(Position position, String name, Expression value) implements Statement {}

  record Function(Position position, String name, List<String> parameters, Expression body)
      implements Statement {}

  record RuleClass(Position position, String name, List<String> parameters, List<Statement> body)
      implements Statement {}

  record Foreach(List<Expression.Clause> clauses, List<Statement> body) implements Statement {}

  record If(Expression condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  record With(List<Instance> attributes, List<Statement> body) implements Statement {}

  record Def(Instance rule, List<Instance> attributes) implements Statement {}

  /** {@code Name<arguments>}. */
  record Instance(Position position, String name, List<Expression> arguments) {}
}
