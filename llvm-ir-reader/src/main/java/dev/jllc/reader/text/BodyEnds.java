package dev.jllc.reader.text;

import org.jspecify.annotations.Nullable;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Finds the brace that closes a function's body, without making tokens of what lies between. */
final class BodyEnds {
  /** The text as a string, which the JVM searches with vector instructions. */
  private final @Nullable String searchable;

  private BodyEnds(@Nullable String searchable) {
    this.searchable = searchable;
  }

  /** Takes the first brace that starts a line, as LLVM prints it. Reading the body checks that. */
  static BodyEnds byLayout(byte[] text) {
    return new BodyEnds(new String(text, ISO_8859_1));
  }

  static BodyEnds byBraces() {
    return new BodyEnds(null);
  }

  /** The offset of the partner of the brace that is the lexer's token. */
  int closing(Lexer lexer) {
    int found = searchable != null ? firstAtLineStart(searchable, lexer.start) : partner(lexer);
    if (found < 0) {
      throw lexer.error("the file ends before this '{' is closed");
    }
    return found;
  }

  private static int firstAtLineStart(String text, int from) {
    int at = text.indexOf('}', from);
    while (at >= 0 && text.charAt(at - 1) != '\n') {
      at = text.indexOf('}', at + 1);
    }
    return at;
  }

  private static int partner(Lexer lexer) {
    int depth = 0;
    for (int at = lexer.start; at < lexer.text.length; ) {
      byte c = lexer.text[at];
      if (c == '"') {
        at = lexer.afterString(at);
      } else if (c == ';' || (c == '/' && lexer.byteAt(at + 1) == '*')) {
        at = lexer.afterComment(at);
      } else if (c == '}' && --depth == 0) {
        return at;
      } else {
        depth += c == '{' ? 1 : 0;
        at++;
      }
    }
    return -1;
  }
}
