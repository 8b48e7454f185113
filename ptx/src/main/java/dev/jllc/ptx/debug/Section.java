package dev.jllc.ptx.debug;

/** Data for a debug section, or a piece of it, as {@code .b8} lines and references to symbols. */
final class Section {
  private static final int BYTES_PER_LINE = 40;

  /** The text of each byte. */
  private static final String[] STARTING_LINE = bytesAfter("\n.b8 ");

  private static final String[] CONTINUING_LINE = bytesAfter(",");

  private final String name;
  private final StringBuilder text = new StringBuilder();
  private int size;
  private int bytesInLine;

  Section(String name) {
    this.name = name;
  }

  /** A piece, to be appended to a section. */
  Section() {
    this("");
  }

  private static String[] bytesAfter(String separator) {
    String[] texts = new String[256];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = separator + i;
    }
    return texts;
  }

  int size() {
    return size;
  }

  Section bytes(long value, int count) {
    for (int i = 0; i < count; i++) {
      u8((int) (value >>> (8 * i)));
    }
    return this;
  }

  Section u8(int value) {
    text.append(
        (bytesInLine++ % BYTES_PER_LINE == 0 ? STARTING_LINE : CONTINUING_LINE)[value & 0xFF]);
    size++;
    return this;
  }

  /** As unsigned LEB128. */
  Section unsigned(long value) {
    long rest = value;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      u8((int) rest | 0x80);
    }
    return u8((int) rest);
  }

  /** As signed LEB128. */
  Section signed(long value) {
    long rest = value;
    for (; rest < -64 || rest > 63; rest >>= 7) {
      u8((int) rest | 0x80);
    }
    return u8((int) rest & 0x7F);
  }

  Section string(String bytes) {
    for (int i = 0; i < bytes.length() && bytes.charAt(i) != 0; i++) {
      u8(bytes.charAt(i));
    }
    return u8(0);
  }

  Section symbol(String expression, int bytes) {
    text.append("\n.b").append(8 * bytes).append(' ').append(expression);
    return endLine(bytes);
  }

  Section label(String label) {
    text.append('\n').append(label).append(':');
    return endLine(0);
  }

  Section append(Section piece) {
    text.append(piece.text);
    return endLine(piece.size);
  }

  private Section endLine(int bytes) {
    size += bytes;
    bytesInLine = 0;
    return this;
  }

  @Override
  public String toString() {
    return "\t.section\t" + name + "\n\t{" + text + "\n\t}\n";
  }
}
