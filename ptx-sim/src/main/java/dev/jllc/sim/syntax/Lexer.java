package dev.jllc.sim.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Splits PTX text into tokens, one at a time. */
final class Lexer {
  enum Kind {
    WORD,
    /** A dot and a word: a directive, a modifier or a selector. */
    DOTTED,
    NUMBER,
    STRING,
    SYMBOL,
    END
  }

  private static final Set<String> TWO_CHARACTER_SYMBOLS =
      Set.of("<<", ">>", "<=", ">=", "==", "!=", "&&", "||");
  private static final String BYTE_ORDER_MARK = "\ufeff";

  private final String source;
  private int offset;
  private int line = 1;
  private int lineStart;

  private Kind kind = Kind.END;
  private String text = "";
  private Position position = new Position(1, 1);

  Lexer(String source) {
    this.source = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
    advance();
  }

  Kind kind() {
    return kind;
  }

  /** The current token as it is written. */
  String text() {
    return text;
  }

  Position position() {
    return position;
  }

  boolean at(String token) {
    return text.equals(token);
  }

  boolean accept(String token) {
    boolean found = at(token);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  /** Consumes the current token, which must be of the {@code wanted} kind. */
  String take(Kind wanted, String description) {
    if (kind != wanted) {
      throw expected(description);
    }
    String taken = text;
    advance();
    return taken;
  }

  String name() {
    return take(Kind.WORD, "a name");
  }

  /** Parses one or more items with commas between them. */
  <T> List<T> commaSeparated(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(","));
    return items;
  }

  /** Parses any number of items and then {@code closer}. */
  <T> List<T> listUntil(String closer, Supplier<T> item) {
    List<T> items = at(closer) ? List.of() : commaSeparated(item);
    expect(closer);
    return items;
  }

  void skipPast(String token) {
    while (kind != Kind.END && !at(token)) {
      advance();
    }
    expect(token);
  }

  void skipRestOfLine(int skipped) {
    while (kind != Kind.END && position.line() == skipped) {
      advance();
    }
  }

  Rejection expected(String what) {
    String found = kind == Kind.END ? "the end of the text" : "'" + text + "'";
    return Rejection.invalid(position, "expected " + what + ", but found " + found);
  }

  void advance() {
    skipBlanks();
    int start = offset;
    position = new Position(line, start - lineStart + 1);
    kind = offset == source.length() ? Kind.END : scan();
    text = source.substring(start, offset);
  }

  private Kind scan() {
    char first = source.charAt(offset++);
    if (isDigit(first)) {
      scanNumber(offset - 1);
      return Kind.NUMBER;
    }
    if (isWordPart(first) || (first == '%' && isWordPart(peek(0)))) {
      skipWord();
      return Kind.WORD;
    }
    if (first == '.' && isWordPart(peek(0))) {
      skipWord();
      while (source.startsWith("::", offset)) {
        offset += 2;
        skipWord();
      }
      return Kind.DOTTED;
    }
    if (first == '"') {
      scanString();
      return Kind.STRING;
    }
    if (first < ' ' || first > '~') {
      throw Rejection.invalid(position, "unexpected character U+%04X".formatted((int) first));
    }
    if (TWO_CHARACTER_SYMBOLS.contains("" + first + peek(0))) {
      offset++;
    }
    return Kind.SYMBOL;
  }

  private void scanNumber(int start) {
    skipWord();
    if (peek(0) == '.') {
      offset++;
      skipWord();
    }
    boolean hexadecimal = "xXfFdD".indexOf(peek(start + 1 - offset)) >= 0;
    if (!hexadecimal && "eE".indexOf(peek(-1)) >= 0 && "+-".indexOf(peek(0)) >= 0) {
      offset++;
      skipWord();
    }
  }

  private void scanString() {
    while (peek(0) != '"') {
      if (offset >= source.length() || peek(0) == '\n') {
        throw Rejection.invalid(position, "this string is never closed");
      }
      offset += peek(0) == '\\' ? 2 : 1;
    }
    offset++;
  }

  private void skipBlanks() {
    while (true) {
      if (Character.isWhitespace(peek(0))) {
        skipTo(offset + 1);
      } else if (source.startsWith("//", offset)) {
        int end = source.indexOf('\n', offset);
        offset = end < 0 ? source.length() : end;
      } else if (source.startsWith("/*", offset)) {
        int end = source.indexOf("*/", offset + 2);
        if (end < 0) {
          throw Rejection.invalid(
              new Position(line, offset - lineStart + 1), "this comment is never closed");
        }
        skipTo(end + 2);
      } else {
        return;
      }
    }
  }

  private void skipTo(int end) {
    while (offset < end) {
      if (source.charAt(offset++) == '\n') {
        line++;
        lineStart = offset;
      }
    }
  }

  private void skipWord() {
    while (isWordPart(peek(0))) {
      offset++;
    }
  }

  private char peek(int ahead) {
    return offset + ahead < source.length() ? source.charAt(offset + ahead) : '\0';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWordPart(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
  }
}
