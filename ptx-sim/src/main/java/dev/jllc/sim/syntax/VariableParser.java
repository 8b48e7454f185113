package dev.jllc.sim.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses declarations of registers, parameters and variables. */
final class VariableParser {

  /** What a declaration says before its names. */
  private record Head(Space space, Type type, int width, int alignment, Variable.Linkage linkage) {}

  private final Lexer lexer;
  private final OperandParser operands;

  VariableParser(Lexer lexer, OperandParser operands) {
    this.lexer = lexer;
    this.operands = operands;
  }

  boolean atDeclaration() {
    return lexer.kind() == Lexer.Kind.DOTTED && Space.named(lexer.text().substring(1)) != null;
  }

  /** Parses a declaration with its semicolon, and enters its names into {@code scope}. */
  List<Variable> declaration(Scope scope, Variable.Linkage linkage) {
    Head head = head(linkage);
    return lexer.listUntil(";", () -> declarator(head, scope));
  }

  /** Parses a list of parameters in parentheses, if there is one. */
  List<Variable> parameters(Scope scope) {
    return lexer.accept("(")
        ? lexer.listUntil(")", () -> declarator(head(Variable.Linkage.DEFINED), scope))
        : List.of();
  }

  private Head head(Variable.Linkage declared) {
    if (!atDeclaration()) {
      throw lexer.expected("a state space");
    }
    Space space = requireNonNull(Space.named(lexer.take(Lexer.Kind.DOTTED, "").substring(1)));
    Variable.Linkage linkage = declared;
    Type type = null;
    int width = 1;
    int alignment = 0;
    while (lexer.kind() == Lexer.Kind.DOTTED) {
      Position position = lexer.position();
      String word = lexer.take(Lexer.Kind.DOTTED, "").substring(1);
      switch (word) {
        case "align" -> alignment = alignment();
        case "v2", "v4", "v8" -> width = Integer.parseInt(word.substring(1));
        case "attribute" -> skipAttribute();
        case "ptr" -> skipPointee();
        case "texref", "samplerref", "surfref" -> {
          type = Type.U64;
          linkage = Variable.Linkage.OPAQUE;
        }
        default -> {
          type = Type.named(word);
          if (type == null) {
            throw Rejection.invalid(position, "unknown type ." + word);
          }
        }
      }
    }
    if (type == null) {
      throw lexer.expected("a type");
    }
    return new Head(space, type, width, Math.max(alignment, type.bytes() * width), linkage);
  }

  private int alignment() {
    Position position = lexer.position();
    long alignment = operands.number();
    if (Long.bitCount(alignment) != 1 || alignment < 0 || alignment > Variable.MAX_ALIGNMENT) {
      throw Rejection.invalid(
          position, "an alignment is a power of two up to " + Variable.MAX_ALIGNMENT);
    }
    return (int) alignment;
  }

  /** Skips the list that follows {@code .attribute}, such as {@code (.unified(1, 2))}. */
  void skipAttribute() {
    lexer.expect("(");
    for (int open = 1; open > 0; lexer.advance()) {
      if (lexer.kind() == Lexer.Kind.END) {
        throw lexer.expected("')'");
      }
      if (lexer.at("(")) {
        open++;
      } else if (lexer.at(")")) {
        open--;
      }
    }
  }

  /** What follows {@code .ptr} describes the memory pointed to, not the parameter. */
  private void skipPointee() {
    if (atDeclaration()) {
      lexer.advance();
    }
    if (lexer.accept(".align")) {
      operands.number();
    }
  }

  private Variable declarator(Head head, Scope scope) {
    Position position = lexer.position();
    String name = lexer.name();
    if (lexer.accept("<")) {
      Variable prefix = variable(head, position, name, List.of(), null);
      scope.declareRange(prefix, operands.number());
      lexer.expect(">");
      return prefix;
    }
    List<Long> dimensions = new ArrayList<>();
    while (lexer.accept("[")) {
      long extent = lexer.at("]") ? Variable.UNSIZED : operands.constant();
      if (extent < 0) {
        throw Rejection.invalid(position, name + " has a negative size");
      }
      dimensions.add(extent);
      lexer.expect("]");
    }
    Operand initializer = initializer(head);
    if (initializer instanceof Operand.Group list && dimensions.indexOf(Variable.UNSIZED) == 0) {
      dimensions.set(0, (long) list.elements().size());
    }
    Variable variable = variable(head, position, name, dimensions, initializer);
    scope.declare(variable);
    return variable;
  }

  private @Nullable Operand initializer(Head head) {
    if (!lexer.accept("=")) {
      return null;
    }
    if (head.linkage() == Variable.Linkage.OPAQUE) {
      lexer.skipPast("}");
      return null;
    }
    return operands.operand();
  }

  private static Variable variable(
      Head head, Position at, String name, List<Long> dimensions, @Nullable Operand initializer) {
    return new Variable(
        at,
        name,
        head.space(),
        head.type(),
        head.width(),
        head.alignment(),
        dimensions,
        head.linkage(),
        initializer);
  }
}
