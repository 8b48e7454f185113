package dev.jllc.reader.text;

import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.diag.Location;
import java.util.HexFormat;

/**
 * Cuts bytes into tokens, one at a time. Nothing is decoded and no object is made for a token: its
 * kind, extent, number and symbol are fields.
 */
class Scanner {
  private static final int SAFE_DIGITS = 18;

  final byte[] text;
  final SymbolTable symbols = new SymbolTable();
  private final String fileName;

  Token token = Token.END;
  int start;
  int end;

  /** Where the token before this one ended. */
  int previousEnd;

  /** The value of an integer, or the number after a sigil. */
  long number;

  /** A word, or the name in a token that has one. */
  Symbol symbol = symbols.intern("");

  /** {@link Keyword#NONE} unless the token is a reserved word. */
  Keyword keyword = Keyword.NONE;

  Scanner(String fileName, byte[] text) {
    this.fileName = fileName;
    this.text = text;
  }

  /** Goes to the first token at or after {@code offset}. */
  final void seek(int offset) {
    end = offset;
    next();
  }

  final void next() {
    byte[] bytes = text;
    int at = end;
    previousEnd = at;
    keyword = Keyword.NONE;
    byte first;
    while (true) {
      if (at >= bytes.length) {
        start = at;
        end = at;
        token = Token.END;
        return;
      }
      first = bytes[at];
      if (first == ' ' || first == '\n' || first == '\t' || first == '\r') {
        at++;
      } else if (first == ';' || (first == '/' && byteAt(at + 1) == '*')) {
        at = afterComment(at);
      } else {
        break;
      }
    }
    start = at;
    end = at + 1;
    token =
        switch (first) {
          case ',' -> Token.COMMA;
          case '=' -> Token.EQUALS;
          case '*' -> Token.STAR;
          case '|' -> Token.BAR;
          case '(' -> Token.LEFT_PAREN;
          case ')' -> Token.RIGHT_PAREN;
          case '[' -> Token.LEFT_BRACKET;
          case ']' -> Token.RIGHT_BRACKET;
          case '{' -> Token.LEFT_BRACE;
          case '}' -> Token.RIGHT_BRACE;
          case '<' -> Token.LESS;
          case '>' -> Token.GREATER;
          case '%' -> scanNumber() ? Token.NUMBERED_LOCAL : scanName(Token.LOCAL);
          case '@' -> scanName(Token.GLOBAL);
          case '$' -> scanDollar();
          case '!' -> scanNumber() ? Token.METADATA_NUMBER : scanMetadataName();
          case '#' -> scanNumber() ? Token.ATTRIBUTE_GROUP : scanName(Token.DEBUG_RECORD);
          case '^' -> scanName(Token.SUMMARY);
          case '"' -> scanString();
          case '+', '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> scanNumeral(first);
          default -> scanWord();
        };
  }

  private Token scanWord() {
    if (!scanRun(start)) {
      throw strayByte();
    }
    int after = byteAt(end);
    if (after == ':') {
      end++;
      return Token.LABEL;
    }
    Keyword known = symbol.keyword;
    if (known == null || after == '"') {
      return classifyWord();
    }
    keyword = known;
    return Token.WORD;
  }

  /** For a word that is new, or that touches a string. */
  private Token classifyWord() {
    String word = symbol.text;
    if (byteAt(end) == '"' && word.equals("c")) {
      end = afterString(end);
      return Token.BYTES;
    }
    if (word.equals("...")) {
      return Token.ELLIPSIS;
    }
    if (byteAt(start + 1) == '0' && (word.startsWith("u0x") || word.startsWith("s0x"))) {
      return Token.WIDE_INTEGER;
    }
    keyword = Keyword.of(symbol);
    symbol.keyword = keyword;
    return Token.WORD;
  }

  /** Takes the bytes of a name from {@code from} on as the symbol, unless there are none. */
  private boolean scanRun(int from) {
    byte[] bytes = text;
    long hash = 0;
    int at = from;
    while (at < bytes.length && Characters.isInName(bytes[at])) {
      hash = SymbolTable.mix(hash, bytes[at++]);
    }
    if (at == from) {
      return false;
    }
    symbol = symbols.intern(bytes, from, at, hash);
    end = at;
    return true;
  }

  private Token scanName(Token kind) {
    if (byteAt(end) == '"') {
      end = afterString(end);
      symbol = symbols.intern(Characters.unescape(text, start + 2, end - 1));
    } else if (!scanRun(end)) {
      throw errorAt(start, "expected a name after '" + (char) text[start] + "'");
    }
    return kind;
  }

  private Token scanDollar() {
    scanName(Token.COMDAT);
    return byteAt(end) == ':' ? scanWord() : Token.COMDAT;
  }

  private Token scanMetadataName() {
    boolean named = scanRun(end);
    if (byteAt(end) == '\\') {
      while (byteAt(end) == '\\' || Characters.isInName(byteAt(end))) {
        end++;
      }
      symbol = symbols.intern(Characters.unescape(text, start + 1, end));
      return Token.METADATA_NAME;
    }
    return named ? Token.METADATA_NAME : Token.EXCLAMATION;
  }

  private Token scanString() {
    end = afterString(start);
    if (byteAt(end) != ':') {
      return Token.STRING;
    }
    symbol = symbols.intern(Characters.unescape(text, start + 1, end - 1));
    end++;
    return Token.LABEL;
  }

  /** Takes the digits after a sigil as the number, unless there are none. */
  private boolean scanNumber() {
    int digits = scanDigits(end);
    if (digits > SAFE_DIGITS) {
      throw errorAt(start, "this number is too large");
    }
    return digits > 0;
  }

  private int scanDigits(int from) {
    byte[] bytes = text;
    long value = 0;
    int at = from;
    while (at < bytes.length && Characters.isDigit(bytes[at])) {
      value = value * 10 + (bytes[at++] - '0');
    }
    number = value;
    end = at;
    return at - from;
  }

  private Token scanNumeral(byte first) {
    boolean signed = !Characters.isDigit(first);
    int digits = scanDigits(signed ? start + 1 : start);
    int after = byteAt(end);
    if (after == ':' && !signed && digits <= SAFE_DIGITS) {
      end++;
      return Token.NUMBERED_LABEL;
    }
    if (digits == 0 || after == ':' || Characters.isInName(after)) {
      int run = end;
      while (Characters.isInName(byteAt(run)) || byteAt(run) == '+') {
        run++;
      }
      if (digits == 0 || byteAt(run) == ':') {
        return scanWord();
      }
      // Any other letters start the next token, as in [11x i8].
      if (after == '.' || (after == 'x' && first == '0' && digits == 1)) {
        end = run;
        return Token.FLOAT;
      }
    }
    if (first == '-') {
      number = -number;
    }
    // A number of one more digit than is always safe shows its overflow in its sign.
    boolean fits =
        digits <= SAFE_DIGITS || (digits == SAFE_DIGITS + 1 && (number < 0) == (first == '-'));
    return fits ? Token.INTEGER : Token.WIDE_INTEGER;
  }

  /** Goes from an opening brace to the token after its partner, without making tokens. */
  final void skipBraces() {
    byte[] bytes = text;
    int depth = 0;
    for (int at = nextStructural(start); at < bytes.length; at = nextStructural(at)) {
      byte c = bytes[at];
      if (c == '"') {
        at = afterString(at);
      } else if (c == ';' || (c == '/' && byteAt(at + 1) == '*')) {
        at = afterComment(at);
      } else {
        at++;
        if (c != '/') {
          depth += c == '{' ? 1 : -1;
        }
        if (depth == 0) {
          seek(at);
          return;
        }
      }
    }
    throw errorAt(start, "the file ends before this '{' is closed");
  }

  private int nextStructural(int from) {
    byte[] bytes = text;
    for (int at = from; at < bytes.length; at++) {
      if (Characters.isStructural(bytes[at])) {
        return at;
      }
    }
    return bytes.length;
  }

  private int afterComment(int opening) {
    if (text[opening] == ';') {
      byte[] bytes = text;
      int at = opening;
      while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
        at++;
      }
      return at;
    }
    for (int at = opening + 2; at < text.length; at++) {
      if (text[at] == '*' && byteAt(at + 1) == '/') {
        return at + 2;
      }
    }
    throw errorAt(opening, "this comment is never closed");
  }

  private int afterString(int opening) {
    byte[] bytes = text;
    for (int at = opening + 1; at < bytes.length; at++) {
      if (bytes[at] == '"') {
        return at + 1;
      }
    }
    throw errorAt(opening, "this string is never closed");
  }

  /** The byte at {@code offset}, or 0 beyond the end. */
  final int byteAt(int offset) {
    return offset < text.length ? text[offset] : 0;
  }

  private InputError strayByte() {
    byte c = text[start];
    return errorAt(
        start,
        c > ' ' && c <= '~'
            ? "unexpected character '" + (char) c + "'"
            : "stray byte 0x"
                + HexFormat.of().withUpperCase().toHexDigits(c)
                + "; text must be UTF-8, and ASCII outside comments and quotes");
  }

  final InputError errorAt(int offset, String message) {
    return InputError.at(Location.inText(fileName, text, offset), message);
  }
}
