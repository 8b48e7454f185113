package dev.jllc.dsl.syntax;

import dev.jllc.dsl.syntax.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Splits a rule file into tokens. A string becomes quotes, runs of text and braced expressions. */
final class Lexer {
  private static final List<String> SIGNS =
      List.of("== != <= >= && || .. ( ) [ ] { } < > , ; : . = + - * / % ! & \"".split(" "));

  private final RuleFile file;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();

  /** The quotes and braces that are open. */
  private final Deque<Token> open = new ArrayDeque<>();

  private int at;
  private int previousEnd;

  private Lexer(RuleFile file) {
    this.file = file;
    text = file.text();
  }

  static List<Token> tokens(RuleFile file) {
    return new Lexer(file).run();
  }

  private List<Token> run() {
    while (isInString() || skipBlanks()) {
      if (isInString()) {
        stringText();
      } else {
        token();
      }
    }
    add(Kind.END, "", at);
    return tokens;
  }

  private boolean isInString() {
    return !open.isEmpty() && open.element().is("\"");
  }

  /** Returns whether anything is left. */
  private boolean skipBlanks() {
    while (at < text.length()) {
      if (text.startsWith("//", at)) {
        while (peek(0) != '\n' && peek(0) != '\r') {
          at++;
        }
      } else if (Character.isWhitespace(peek(0)) || peek(0) == '\uFEFF') {
        at++;
      } else {
        return true;
      }
    }
    return false;
  }

  private void token() {
    int start = at;
    boolean operand = peek(0) == '$' && isLetter(peek(1));
    if (operand || isWordCharacter(peek(0))) {
      do {
        at++;
      } while (isWordCharacter(peek(0)));
      Kind word = Character.isDigit(text.charAt(start)) ? Kind.NUMBER : Kind.NAME;
      add(operand ? Kind.OPERAND : word, text.substring(operand ? start + 1 : start, at), start);
      return;
    }
    for (String sign : SIGNS) {
      if (text.startsWith(sign, at)) {
        sign(sign);
        return;
      }
    }
    String hint =
        peek(0) > ' ' && peek(0) <= '~'
            ? ""
            : "; text must be UTF-8, and ASCII outside comments and strings";
    throw new Position(file, at)
        .error(String.format("unexpected character U+%04X%s", (int) peek(0), hint));
  }

  private void sign(String sign) {
    boolean closes = sign.equals("}") || (sign.equals("\"") && isInString());
    at += sign.length();
    Token token = add(Kind.SIGN, sign, at - sign.length());
    if (closes) {
      open.poll();
    } else if (sign.equals("{") || sign.equals("\"")) {
      open.push(token);
    }
  }

  private void stringText() {
    int start = at;
    StringBuilder run = new StringBuilder();
    while (peek(0) != '"' && !startsInterpolation()) {
      if (peek(0) == '\\' && (peek(1) == '"' || peek(1) == '\\' || peek(1) == '{')) {
        at++;
      } else if (Character.isISOControl(peek(0)) && peek(0) != '\t') {
        throw open.element().position().error("the string is not closed on its line");
      }
      run.append(text.charAt(at++));
    }
    add(Kind.TEXT, run.toString(), start);
    sign(String.valueOf(peek(0)));
  }

  /** PTX's own braces are followed by an operand, a space, a digit or an underscore. */
  private boolean startsInterpolation() {
    return peek(0) == '{' && peek(-1) != '$' && (isLetter(peek(1)) || peek(1) == '(');
  }

  private Token add(Kind kind, String word, int start) {
    Token token = new Token(kind, word, new Position(file, start), start == previousEnd);
    tokens.add(token);
    previousEnd = at;
    return token;
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\n';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private static boolean isWordCharacter(char c) {
    return isLetter(c) || c == '_' || (c >= '0' && c <= '9');
  }
}
