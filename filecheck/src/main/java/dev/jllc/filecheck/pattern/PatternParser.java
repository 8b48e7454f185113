package dev.jllc.filecheck.pattern;

import dev.jllc.filecheck.pattern.CheckPattern.Capture;
import dev.jllc.filecheck.pattern.CheckPattern.Piece;
import dev.jllc.filecheck.pattern.CheckPattern.Regex;
import dev.jllc.filecheck.pattern.CheckPattern.Substitution;
import dev.jllc.filecheck.pattern.CheckPattern.Text;
import dev.jllc.filecheck.pattern.NumericBlock.Expression;
import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.PosixRegex;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the text after a directive's colon. One parser reads one pattern. */
public final class PatternParser {
  /** How much of a line a match must cover. */
  public enum Coverage {
    PART,
    LINE_LESS_BLANKS,
    LINE
  }

  /** Text up to the next block. Of three opening brackets, the first is text. */
  private static final Pattern TEXT = Pattern.compile("(?s).+?(?=\\{\\{|\\[\\[|\\z)");

  /** POSIX's limit, kept so that a test written here also runs under LLVM's FileCheck. */
  private static final int LAST_REFERABLE_GROUP = 9;

  private final Cursor in;
  private final Declarations declarations;
  private final int line;
  private final boolean ignoreCase;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Capture> captures = new ArrayList<>();
  private final Map<String, Integer> groupOfString = new HashMap<>();
  private boolean ambiguous;

  public PatternParser(Cursor in, Declarations declarations, int line, boolean ignoreCase) {
    this.in = in;
    this.declarations = declarations;
    this.line = line;
    this.ignoreCase = ignoreCase;
  }

  /** Reads the pattern as plain text, in which braces and brackets mean nothing. */
  public CheckPattern literal() {
    return new CheckPattern(List.of(new Text(in.rest())), List.of(), ignoreCase, false);
  }

  public CheckPattern parse(Coverage coverage) throws SyntaxException {
    while (!in.atEnd()) {
      if (in.sees("{{")) {
        regexBlock();
      } else if (in.sees("[[") && !in.sees("[[[")) {
        variableBlock();
      } else {
        pieces.add(new Text(in.expect(TEXT, "text").group()));
      }
    }
    if (coverage != Coverage.PART) {
      String margin = coverage == Coverage.LINE ? "" : " *";
      pieces.add(0, new Regex(PosixRegex.LINE_START + margin));
      pieces.add(new Regex(margin + PosixRegex.LINE_END));
    }
    return new CheckPattern(pieces, captures, ignoreCase, ambiguous);
  }

  private void regexBlock() throws SyntaxException {
    int end = in.rest().indexOf("}}");
    if (end < 0) {
      throw in.error("'{{' has no '}}'");
    }
    in.expect("{{");
    pieces.add(regex(in.take(end - 2)));
    in.expect("}}");
  }

  private Regex regex(Cursor source) throws SyntaxException {
    ambiguous |= source.rest().contains("|") || source.rest().contains("(");
    return new Regex(PosixRegex.translate(source));
  }

  private void variableBlock() throws SyntaxException {
    int length = blockLength();
    in.expect("[[");
    Cursor block = in.take(length);
    in.expect("]]");
    boolean numeric = block.accept("#");
    String written = block.rest();
    if (numeric) {
      numericBlock(written, new NumericParser(block, declarations, line).block());
    } else if (block.sees("@")) {
      numericBlock(written, new NumericParser(block, declarations, line).lineBlock());
    } else {
      stringBlock(block);
    }
  }

  /** The distance between the {@code [[} at hand and its {@code ]]}, past any nested brackets. */
  private int blockLength() throws SyntaxException {
    String rest = in.rest();
    int depth = 0;
    for (int i = 2; i < rest.length() && depth >= 0; i++) {
      if (depth == 0 && rest.startsWith("]]", i)) {
        return i - 2;
      }
      switch (rest.charAt(i)) {
        case '\\' -> i++;
        case '[' -> depth++;
        case ']' -> depth--;
        default -> {}
      }
    }
    throw in.error("'[[' has no matching ']]'");
  }

  private void stringBlock(Cursor block) throws SyntaxException {
    MatchResult name = block.expect(Declarations.NAME, "a variable's name");
    String variable = name.group();
    if (block.accept(":")) {
      declarations.declareString(name);
      groupOfString.put(
          variable, capture(variable, null, block.atEnd() ? new Text("") : regex(block)));
    } else if (!block.atEnd()) {
      throw block.error("expected ':' or ']]' after the variable's name");
    } else if (groupOfString.containsKey(variable)) {
      int group = groupOfString.get(variable);
      if (group > LAST_REFERABLE_GROUP) {
        throw new SyntaxException(
            name.start(), "a directive can refer back to its first nine variables only");
      }
      pieces.add(new Regex("\\k<v" + group + ">"));
    } else {
      pieces.add(new Substitution(variable, variables -> variables.string(variable)));
    }
  }

  private void numericBlock(String written, NumericBlock block) {
    NumberFormat format = block.format();
    Expression value = block.value();
    Piece number =
        value == null
            ? new Regex(format.regex())
            : new Substitution(written, variables -> format.print(value.evaluate(variables)));
    if (block.defines() == null) {
      pieces.add(number);
    } else {
      capture(block.defines(), format, number);
    }
  }

  /** Adds {@code piece} as a group that defines {@code variable}; returns its number, from 1. */
  private int capture(String variable, @Nullable NumberFormat format, Piece piece) {
    String group = "v" + (captures.size() + 1);
    captures.add(new Capture(group, variable, format));
    pieces.addAll(List.of(new Regex("(?<" + group + ">"), piece, new Regex(")")));
    return captures.size();
  }
}
