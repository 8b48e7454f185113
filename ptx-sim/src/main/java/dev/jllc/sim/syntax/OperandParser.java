package dev.jllc.sim.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses operands and initialisers, which share C's expression syntax. */
final class OperandParser {
  private static final int MAX_NESTING = 200;
  private static final int WARP_SIZE = 32;

  private final Lexer lexer;
  private int nesting;

  OperandParser(Lexer lexer) {
    this.lexer = lexer;
  }

  Operand operand() {
    if (++nesting > MAX_NESTING) {
      throw Rejection.invalid(lexer.position(), "this expression is nested too deeply");
    }
    Operand result = binary(1);
    if (result instanceof Operand.Int condition && lexer.accept("?")) {
      Operand whenTrue = operand();
      lexer.expect(":");
      Operand whenFalse = operand();
      result = condition.value() != 0 ? whenTrue : whenFalse;
    }
    nesting--;
    return result;
  }

  /** In a call, parentheses enclose lists. */
  Operand callOperand() {
    return lexer.accept("(") ? new Operand.Group(lexer.listUntil(")", this::operand)) : operand();
  }

  long constant() {
    return integer(this::operand);
  }

  /** A lone integer, for places where an operator may follow. */
  long number() {
    return integer(this::literal);
  }

  private long integer(Supplier<Operand> parser) {
    Position start = lexer.position();
    if (parser.get() instanceof Operand.Int integer) {
      return integer.value();
    }
    throw Rejection.invalid(start, "expected an integer constant");
  }

  private Operand binary(int weakest) {
    Operand left = unary();
    while (precedence(lexer.text()) >= weakest) {
      Position position = lexer.position();
      String operator = lexer.take(Lexer.Kind.SYMBOL, "an operator");
      Operand right = binary(precedence(operator) + 1);
      left = folded(position, operator, ConstantFolder.binary(operator, left, right));
    }
    return left;
  }

  private static int precedence(String operator) {
    return switch (operator) {
      case "||" -> 1;
      case "&&" -> 2;
      case "|" -> 3;
      case "^" -> 4;
      case "&" -> 5;
      case "==", "!=" -> 6;
      case "<", ">", "<=", ">=" -> 7;
      case "<<", ">>" -> 8;
      case "+", "-" -> 9;
      case "*", "/", "%" -> 10;
      default -> 0;
    };
  }

  private Operand unary() {
    Position position = lexer.position();
    Deque<String> operators = new ArrayDeque<>();
    while (lexer.at("-") || lexer.at("+") || lexer.at("!") || lexer.at("~")) {
      operators.push(lexer.take(Lexer.Kind.SYMBOL, "an operator"));
    }
    Operand result = primary();
    for (String operator : operators) {
      result = folded(position, operator, ConstantFolder.unary(operator, result));
    }
    return result;
  }

  private static Operand folded(Position position, String operator, @Nullable Operand result) {
    if (result == null) {
      throw Rejection.invalid(position, "'" + operator + "' cannot be applied to these operands");
    }
    return result;
  }

  private Operand primary() {
    if (lexer.kind() == Lexer.Kind.NUMBER) {
      Operand literal = literal();
      return literal instanceof Operand.Int mask && lexer.accept("(")
          ? new Operand.Masked(mask.value(), operandBefore(")"))
          : literal;
    }
    if (lexer.accept("{")) {
      return new Operand.Group(lexer.listUntil("}", this::operand));
    }
    if (lexer.accept("[")) {
      return new Operand.Bracketed(lexer.listUntil("]", this::operand));
    }
    if (lexer.accept("(")) {
      return lexer.at(".u64") || lexer.at(".s64") ? cast() : operandBefore(")");
    }
    return lexer.accept("WARP_SZ") ? new Operand.Int(WARP_SIZE, false) : named();
  }

  private Operand cast() {
    boolean unsigned = lexer.take(Lexer.Kind.DOTTED, "a type").equals(".u64");
    lexer.expect(")");
    return new Operand.Int(integer(this::unary), unsigned);
  }

  private Operand named() {
    String text = lexer.take(Lexer.Kind.WORD, "an operand");
    if (text.equals("generic") && lexer.accept("(")) {
      if (operandBefore(")") instanceof Operand.Name variable) {
        return new Operand.Generic(variable);
      }
      throw Rejection.invalid(lexer.position(), "generic() takes the name of a variable");
    }
    String selector =
        lexer.kind() == Lexer.Kind.DOTTED ? lexer.take(Lexer.Kind.DOTTED, "").substring(1) : "";
    var name = new Operand.Name(text, selector, 0);
    return lexer.accept("[") ? new Operand.Element(name, integer(() -> operandBefore("]"))) : name;
  }

  private Operand operandBefore(String closer) {
    Operand operand = operand();
    lexer.expect(closer);
    return operand;
  }

  private Operand literal() {
    Position position = lexer.position();
    String token = lexer.take(Lexer.Kind.NUMBER, "a number");
    Operand literal = ConstantFolder.literal(token);
    if (literal == null) {
      throw Rejection.invalid(position, "malformed number " + token);
    }
    return literal;
  }
}
