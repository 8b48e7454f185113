package dev.jllc.dsl.syntax;

import dev.jllc.ir.diag.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The parsers' place among the tokens. */
final class Cursor {
  private static final int DEEPEST = 100;

  private final List<Token> tokens;
  private int at;
  private int depth;

  Cursor(List<Token> tokens) {
    this.tokens = tokens;
  }

  Token peek() {
    return tokens.get(at);
  }

  Position position() {
    return peek().position();
  }

  Token take(Token.Kind kind, String what) {
    if (peek().kind() != kind) {
      throw expected(what);
    }
    return tokens.get(at++);
  }

  String name() {
    return take(Token.Kind.NAME, "a name").text();
  }

  boolean accept(String word) {
    boolean found = peek().is(word);
    at += found ? 1 : 0;
    return found;
  }

  void expect(String word) {
    if (!accept(word)) {
      throw expected("'" + word + "'");
    }
  }

  InputError expected(String what) {
    return position().error("expected " + what + ", but found " + peek().describe());
  }

  /** Items up to and including {@code close}, with commas between them and perhaps after them. */
  <T> List<T> listUntil(String close, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!accept(close)) {
      items.add(item.get());
      if (!accept(",") && !peek().is(close)) {
        throw expected("',' or '" + close + "'");
      }
    }
    return items;
  }

  /** Keeps a parser's recursion within the stack. */
  <T> T nested(Supplier<T> parser) {
    if (++depth > DEEPEST) {
      throw position().error("nested more than " + DEEPEST + " deep");
    }
    T result = parser.get();
    depth--;
    return result;
  }
}
