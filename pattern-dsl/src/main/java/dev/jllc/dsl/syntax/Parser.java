package dev.jllc.dsl.syntax;

import dev.jllc.dsl.syntax.Statement.Instance;
import java.util.ArrayList;
import java.util.List;

/** Parses the statements of a rule file. */
public final class Parser {
  private final Cursor cursor;
  private final ExpressionParser expressions;

  private Parser(RuleFile file) {
    cursor = new Cursor(Lexer.tokens(file));
    expressions = new ExpressionParser(cursor);
  }

  public static List<Statement> parse(RuleFile file) {
    Parser parser = new Parser(file);
    List<Statement> statements = new ArrayList<>();
    while (parser.cursor.peek().kind() != Token.Kind.END) {
      statements.add(parser.statement());
    }
    return statements;
  }

  private Statement statement() {
    if (cursor.accept("foreach")) {
      return new Statement.Foreach(expressions.clauses(), body());
    } else if (cursor.accept("if")) {
      return conditional();
    } else if (cursor.accept("with")) {
      return new Statement.With(instances(), body());
    } else if (cursor.accept("class")) {
      return new Statement.RuleClass(
          cursor.position(), cursor.name(), parameters("<", ">"), body());
    }
    Statement statement = simpleStatement();
    cursor.expect(";");
    return statement;
  }

  private Statement simpleStatement() {
    if (cursor.accept("def")) {
      cursor.expect(":");
      List<Instance> instances = instances();
      return new Statement.Def(instances.get(0), instances.subList(1, instances.size()));
    } else if (cursor.accept("let")) {
      return new Statement.Let(cursor.position(), cursor.name(), assigned());
    } else if (cursor.accept("fn")) {
      return new Statement.Function(
          cursor.position(), cursor.name(), parameters("(", ")"), assigned());
    } else if (cursor.accept("enum")) {
      return new Statement.Let(cursor.position(), cursor.name(), members());
    }
    throw cursor.expected("def, let, enum, fn, class, foreach, if or with");
  }

  private Statement conditional() {
    Expression condition = expressions.expression();
    List<Statement> then = body();
    if (!cursor.accept("else")) {
      return new Statement.If(condition, then, List.of());
    }
    return new Statement.If(
        condition, then, cursor.accept("if") ? List.of(cursor.nested(this::conditional)) : body());
  }

  private Expression assigned() {
    cursor.expect("=");
    return expressions.expression();
  }

  private Expression members() {
    cursor.expect("=");
    Position position = cursor.position();
    cursor.expect("[");
    return new Expression.Literal(position, cursor.listUntil("]", expressions::word));
  }

  private List<String> parameters(String open, String close) {
    cursor.expect(open);
    return cursor.listUntil(close, cursor::name);
  }

  private List<Instance> instances() {
    List<Instance> instances = new ArrayList<>();
    do {
      Position position = cursor.position();
      String name = cursor.name();
      cursor.expect("<");
      instances.add(
          new Instance(position, name, cursor.listUntil(">", () -> expressions.expression(true))));
    } while (cursor.accept(","));
    return instances;
  }

  /** {@code in} and one statement, or any number in braces. */
  private List<Statement> body() {
    if (cursor.accept("in")) {
      return List.of(cursor.nested(this::statement));
    }
    if (!cursor.accept("{")) {
      throw cursor.expected("'{' or 'in'");
    }
    List<Statement> statements = new ArrayList<>();
    while (!cursor.accept("}")) {
      statements.add(cursor.nested(this::statement));
    }
    return statements;
  }
}
