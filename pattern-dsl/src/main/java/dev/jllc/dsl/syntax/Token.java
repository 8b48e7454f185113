package dev.jllc.dsl.syntax;

/**
 * A word or a sign of the rule language.
 *
 * @param attached whether it follows the token before it without a space, which tells the call
 *     {@code f(x)} from the pattern {@code (f (g x))}
 */
record Token(Kind kind, String text, Position position, boolean attached) {
  enum Kind {
    NAME,
    /** Starts with a digit. In an enum it need not be a number. */
    NUMBER,
    /** A name after a dollar sign. */
    OPERAND,
    SIGN,
    /** A run of plain characters between the quotes of a string. */
    TEXT,
    END
  }

  boolean is(String word) {
    return (kind == Kind.NAME || kind == Kind.SIGN) && text.equals(word);
  }

  String describe() {
    return kind == Kind.END ? "the end of the file" : "'" + text + "'";
  }
}
