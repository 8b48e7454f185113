package dev.jllc.reader.text;

import dev.jllc.ir.Block;
import dev.jllc.ir.Constant;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;

/** Parses operands: local values, blocks and constants. */
final class ValueParser {
  private final Lexer lexer;
  private final TypeParser types;
  private final ConstantParser constants;
  private final LocalScope locals;

  ValueParser(Lexer lexer, TypeParser types, ConstantParser constants, LocalScope locals) {
    this.lexer = lexer;
    this.types = types;
    this.constants = constants;
    this.locals = locals;
  }

  Value value(Type type) {
    if (lexer.token == Token.NUMBERED_LOCAL || lexer.token == Token.LOCAL) {
      return locals.use(type);
    }
    return lexer.token == Token.INTEGER && type.isInteger()
        ? constants.integer(type)
        : otherConstant(type);
  }

  private Constant otherConstant(Type type) {
    types.checkValue(type, lexer.start);
    return constants.constant(type);
  }

  /** A type and a value of it. */
  Value typed() {
    int start = lexer.start;
    Type type = types.firstClass();
    if (type == Type.LABEL) {
      throw lexer.errorAt(start, "a label is not a value");
    }
    return value(type);
  }

  /** A comma, a type and a value. */
  Value nextTyped() {
    lexer.expect(Token.COMMA);
    return typed();
  }

  /** {@code label %name}. */
  Block label() {
    lexer.expect(Keyword.LABEL);
    return block();
  }

  Block block() {
    if (lexer.token != Token.NUMBERED_LOCAL && lexer.token != Token.LOCAL) {
      throw lexer.expected("the name of a block");
    }
    return (Block) locals.use(Type.LABEL);
  }
}
