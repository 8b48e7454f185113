package dev.jllc.reader.text;

/** The kinds of token. */
enum Token {
  END("the end of the file"),
  WORD("a keyword"),
  LABEL("a label"),
  NUMBERED_LABEL("a label"),
  LOCAL("a name that starts with '%'"),
  NUMBERED_LOCAL("a name that starts with '%'"),
  GLOBAL("a name that starts with '@'"),
  COMDAT("a name that starts with '$'"),
  METADATA_NAME("a name that starts with '!'"),
  METADATA_NUMBER("a metadata node"),
  ATTRIBUTE_GROUP("an attribute group such as '#0'"),
  DEBUG_RECORD("a debug record"),
  SUMMARY("a summary entry"),
  INTEGER("an integer"),
  /** An integer beyond a {@code long}, or one in hexadecimal. */
  WIDE_INTEGER("an integer"),
  FLOAT("a floating-point number"),
  STRING("a string"),
  BYTES("a string"),
  COMMA("','"),
  EQUALS("'='"),
  STAR("'*'"),
  BAR("'|'"),
  EXCLAMATION("'!'"),
  ELLIPSIS("'...'"),
  LEFT_PAREN("'('"),
  RIGHT_PAREN("')'"),
  LEFT_BRACKET("'['"),
  RIGHT_BRACKET("']'"),
  LEFT_BRACE("'{'"),
  RIGHT_BRACE("'}'"),
  LESS("'<'"),
  GREATER("'>'");

  final String description;

  Token(String description) {
    this.description = description;
  }
}
