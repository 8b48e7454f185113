package dev.jllc.ptx.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** PTX text with numbered holes. An instruction is a template and the operands for its holes. */
public final class Template {
  /** Copies the second half of the operands to the first half, all at once. */
  public static final Template PARALLEL_COPY = of("// parallel copy");

  /** Marks where a source variable takes the value of the one operand, if any; prints nothing. */
  public static final Template DEBUG_MARKER = of("// debug marker");

  private final String[] pieces;
  private final int[] holes;
  private final boolean sequence;
  private final int operandCount;

  /** Operand {@code holes[i]} stands between {@code pieces[i]} and {@code pieces[i + 1]}. */
  public Template(String[] pieces, int[] holes) {
    this.pieces = pieces;
    this.holes = holes;
    int statements = 0;
    for (String piece : pieces) {
      for (int at = piece.indexOf(';'); at >= 0; at = piece.indexOf(';', at + 1)) {
        statements++;
      }
    }
    sequence = statements > 1;
    int count = 0;
    for (int hole : holes) {
      count = Math.max(count, hole + 1);
    }
    operandCount = count;
  }

  /**
   * Reads {@code $0}, {@code $1} and so on as holes, {@code ${0}} likewise, and {@code $$} as $.
   */
  public static Template of(String text) {
    List<String> pieces = new ArrayList<>();
    int[] holes = new int[8];
    StringBuilder piece = new StringBuilder();
    int at = 0;
    for (int dollar; (dollar = text.indexOf('$', at)) >= 0; ) {
      piece.append(text.substring(at, dollar));
      if (text.startsWith("$$", dollar)) {
        piece.append('$');
        at = dollar + 2;
        continue;
      }
      int brace = text.startsWith("${", dollar) ? 1 : 0;
      int hole = 0;
      for (at = dollar + 1 + brace;
          at < text.length() && Character.isDigit(text.charAt(at));
          at++) {
        hole = hole * 10 + text.charAt(at) - '0';
      }
      at += brace;
      holes = pieces.size() < holes.length ? holes : Arrays.copyOf(holes, 2 * holes.length);
      holes[pieces.size()] = hole;
      pieces.add(piece.toString());
      piece.setLength(0);
    }
    pieces.add(piece.append(text.substring(at)).toString());
    return new Template(pieces.toArray(new String[0]), Arrays.copyOf(holes, pieces.size() - 1));
  }

  /** Whether it has several statements, and so may write a result before it reads an input. */
  public boolean isSequence() {
    return sequence;
  }

  /** How many operands the holes call for. */
  public int operandCount() {
    return operandCount;
  }

  public void print(StringBuilder out, Operand[] operands) {
    for (int i = 0; i < holes.length; i++) {
      out.append(pieces[i]);
      operands[holes[i]].print(out);
    }
    out.append(pieces[holes.length]);
  }
}
