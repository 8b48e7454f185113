package dev.jllc.reader.text;

/** The ways to find the brace that closes a function's body, without making tokens on the way. */
enum BodyEnds {
  /** Takes the first brace that starts a line, as LLVM prints it. Reading the body checks that. */
  BY_LAYOUT,
  BY_COUNTING;

  /** The offset of the partner of the brace that is the lexer's token. */
  int closing(Lexer lexer) {
    int found = this == BY_LAYOUT ? firstAtLineStart(lexer.text, lexer.start) : partner(lexer);
    if (found >= lexer.text.length) {
      throw lexer.error("the file ends before this '{' is closed");
    }
    return found;
  }

  private static int firstAtLineStart(byte[] text, int from) {
    int at = Characters.find(text, from, '}');
    while (at < text.length && text[at - 1] != '\n') {
      at = Characters.find(text, at + 1, '}');
    }
    return at;
  }

  private static int partner(Lexer lexer) {
    int depth = 0;
    int at = lexer.start;
    while (at < lexer.text.length) {
      byte c = lexer.text[at];
      if (c == '"') {
        at = lexer.afterString(at);
      } else if (c == ';' || (c == '/' && lexer.byteAt(at + 1) == '*')) {
        at = lexer.afterComment(at);
      } else if (c == '}' && --depth == 0) {
        break;
      } else {
        depth += c == '{' ? 1 : 0;
        at++;
      }
    }
    return at;
  }
}
