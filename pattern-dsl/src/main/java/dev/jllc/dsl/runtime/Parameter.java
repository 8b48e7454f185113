package dev.jllc.dsl.runtime;

import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * What a rule wants of one operand of the instruction that it selects.
 *
 * @param type a {@link TypeCode}
 * @param origin the {@link Keys} number of what must give the operand
 * @param ranges the first and last of each run of legal values; none unless it must be a constant
 * @param texts what the template prints for each legal value in turn; none to print the number
 */
public record Parameter(String name, int type, int origin, long[] ranges, String[] texts) {
  /** Longer runs of evenly spaced values are abridged. */
  private static final int MOST_LISTED = 6;

  static Parameter read(Fields fields) {
    String name = fields.text();
    int type = fields.number();
    int origin = fields.number();
    long[] ranges = new long[fields.number()];
    for (int i = 0; i < ranges.length; i++) {
      ranges[i] = fields.wideNumber();
    }
    String[] texts = new String[fields.number()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = fields.text();
    }
    return new Parameter(name, type, origin, ranges, texts);
  }

  void write(Fields.Writer fields) {
    fields.add(name).add(type).add(origin).add(ranges.length);
    for (long bound : ranges) {
      fields.add(bound);
    }
    fields.add(texts.length);
    for (String text : texts) {
      fields.add(text);
    }
  }

  public boolean needsConstant() {
    return ranges.length > 0;
  }

  boolean admits(Value value) {
    return !needsConstant() || (value instanceof ConstantInt constant && runOf(constant) >= 0);
  }

  /** A constant is read as unsigned unless negative values are legal. */
  long valueOf(ConstantInt constant) {
    return ranges[0] < 0 ? constant.signed() : constant.unsigned();
  }

  String textOf(ConstantInt constant) {
    int run = runOf(constant);
    long position = valueOf(constant) - ranges[run];
    for (int i = 0; i < run; i += 2) {
      position += ranges[i + 1] - ranges[i] + 1;
    }
    return texts[(int) position];
  }

  private int runOf(ConstantInt constant) {
    long value = valueOf(constant);
    for (int i = 0; i < ranges.length; i += 2) {
      if (ranges[i] <= value && value <= ranges[i + 1]) {
        return i;
      }
    }
    return -1;
  }

  /** The legal values in words, one phrase for each value or run of values. */
  public List<String> legalValues() {
    List<String> phrases = new ArrayList<>();
    if (isLongProgression()) {
      return List.of(
          ranges[0]
              + " to "
              + ranges[ranges.length - 1]
              + " in steps of "
              + (ranges[2] - ranges[0]));
    }
    for (int i = 0; i < ranges.length; i += 2) {
      if (ranges[i] == Long.MIN_VALUE) {
        phrases.add("any constant");
      } else if (texts.length == 0 && ranges[i + 1] - ranges[i] > 1) {
        phrases.add(ranges[i] + " to " + ranges[i + 1]);
      } else {
        for (long step = 0; step <= ranges[i + 1] - ranges[i]; step++) {
          String text = texts.length == 0 ? "" : texts[phrases.size()];
          phrases.add((ranges[i] + step) + (text.isEmpty() ? "" : " (" + text + ")"));
        }
      }
    }
    return phrases;
  }

  private boolean isLongProgression() {
    boolean even = texts.length == 0 && ranges.length > 2 * MOST_LISTED;
    for (int i = 0; even && i < ranges.length; i++) {
      even = ranges[i] == ranges[0] + i / 2 * (ranges[2] - ranges[0]);
    }
    return even;
  }
}
