package dev.jllc.filecheck.text;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a stretch of text, for the hand-written parsers. */
public final class Cursor {
  private final String text;
  private final int end;
  private int position;

  public Cursor(String text) {
    this(text, 0, text.length());
  }

  public Cursor(String text, int start, int end) {
    this.text = text;
    this.position = start;
    this.end = end;
  }

  public int position() {
    return position;
  }

  public boolean atEnd() {
    return position == end;
  }

  /** What is left, which stays unread. */
  public String rest() {
    return text.substring(position, end);
  }

  public char next() {
    return text.charAt(position++);
  }

  public boolean sees(String prefix) {
    return position + prefix.length() <= end && text.startsWith(prefix, position);
  }

  public boolean sees(Pattern pattern) {
    return pattern.matcher(text).region(position, end).lookingAt();
  }

  public boolean accept(String prefix) {
    boolean seen = sees(prefix);
    if (seen) {
      position += prefix.length();
    }
    return seen;
  }

  public @Nullable MatchResult accept(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(position, end);
    if (!matcher.lookingAt()) {
      return null;
    }
    position = matcher.end();
    return matcher;
  }

  public void expect(String prefix) throws SyntaxException {
    if (!accept(prefix)) {
      throw error("expected '" + prefix + "'");
    }
  }

  public MatchResult expect(Pattern pattern, String what) throws SyntaxException {
    MatchResult match = accept(pattern);
    if (match == null) {
      throw error("expected " + what);
    }
    return match;
  }

  public void expectEnd() throws SyntaxException {
    if (!skipBlanks().atEnd()) {
      throw error("unexpected '" + rest() + "'");
    }
  }

  public Cursor skipBlanks() {
    while (sees(" ") || sees("\t")) {
      position++;
    }
    return this;
  }

  /** Moves past {@code length} characters and returns a cursor over them. */
  public Cursor take(int length) {
    position += length;
    return new Cursor(text, position - length, position);
  }

  public SyntaxException error(String message) {
    return new SyntaxException(position, message);
  }
}
