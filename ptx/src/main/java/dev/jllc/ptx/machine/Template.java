package dev.jllc.ptx.machine;

import dev.jllc.ir.Octet;
import java.util.Arrays;

/** PTX text with numbered holes. An instruction is a template and the operands for its holes. */
public final class Template {
  /** Copies the second half of the operands to the first half, all at once. */
  public static final Template PARALLEL_COPY = of("// parallel copy");

  /** Marks where a source variable takes the value of the one operand, if any; prints nothing. */
  public static final Template DEBUG_MARKER = of("// debug marker");

  /** Gathers the text and the holes, from left to right. */
  public static final class Builder {
    private final PtxText text;
    private int[] holes = new int[16];
    private int used;

    public Builder(int expectedLength) {
      text = new PtxText(expectedLength).append('\t');
    }

    public PtxText text() {
      return text;
    }

    public void addHole(int operand) {
      if (used == holes.length) {
        holes = Arrays.copyOf(holes, 2 * used);
      }
      holes[used++] = text.length();
      holes[used++] = operand;
    }

    public Template build() {
      return new Template(text.append('\n').padded(), Arrays.copyOf(holes, used));
    }
  }

  /** The whole line but for its holes, and eight bytes to spare. */
  private final byte[] text;

  /** For each hole, its place in the text and then its operand. */
  private final int[] holes;

  private final boolean sequence;
  private final int operandCount;

  private Template(byte[] text, int[] holes) {
    this.text = text;
    this.holes = holes;
    int statements = 0;
    for (int at = 0; at < text.length; at += Octet.SIZE) {
      statements += Long.bitCount(Octet.mark(Octet.read(text, at), ';'));
    }
    sequence = statements > 1;
    int count = 0;
    for (int i = 1; i < holes.length; i += 2) {
      count = Math.max(count, holes[i] + 1);
    }
    operandCount = count;
  }

  /**
   * Reads {@code $0}, {@code $1} and so on as holes, {@code ${0}} likewise, and {@code $$} as $.
   */
  public static Template of(String text) {
    Builder builder = new Builder(text.length());
    int at = 0;
    for (int dollar; (dollar = text.indexOf('$', at)) >= 0; ) {
      builder.text.append(text.substring(at, dollar));
      if (text.startsWith("$$", dollar)) {
        builder.text.append('$');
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
      builder.addHole(hole);
    }
    builder.text.append(text.substring(at));
    return builder.build();
  }

  /** Whether it has several statements, and so may write a result before it reads an input. */
  public boolean isSequence() {
    return sequence;
  }

  /** How many operands the holes call for. */
  public int operandCount() {
    return operandCount;
  }

  /** Prints it as an indented line. */
  public void print(PtxText out, Operand[] operands) {
    int from = 0;
    for (int i = 0; i < holes.length; i += 2) {
      out.append(text, from, holes[i]);
      from = holes[i];
      Operand operand = operands[holes[i + 1]];
      // Nearly all are registers, and this call needs no dispatch.
      if (operand instanceof Register register) {
        register.print(out);
      } else {
        operand.print(out);
      }
    }
    out.append(text, from, text.length - Octet.SIZE);
  }
}
