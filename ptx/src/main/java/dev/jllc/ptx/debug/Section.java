package dev.jllc.ptx.debug;

/** Data for a debug section, or a piece of it, as {@code .b8} lines and references to symbols. */
final class Section {
  private static final int BYTES_PER_LINE = 40;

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

  int size() {
    return size;
  }

  Section bytes(long value, int count) {
    for (int i = 0; i < count; i++) {
      text.append(bytesInLine % BYTES_PER_LINE == 0 ? "\n.b8 " : ",")
          .append(value >>> (8 * i) & 0xFF);
      bytesInLine++;
    }
    size += count;
    return this;
  }

  Section u8(int value) {
    return bytes(value, 1);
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
    return line(".b" + 8 * bytes + " " + expression, bytes);
  }

  Section label(String label) {
    return line(label + ":", 0);
  }

  Section append(Section piece) {
    text.append(piece.text);
    size += piece.size;
    bytesInLine = 0;
    return this;
  }

  private Section line(String line, int bytes) {
    text.append('\n').append(line);
    size += bytes;
    bytesInLine = 0;
    return this;
  }

  @Override
  public String toString() {
    return "\t.section\t" + name + "\n\t{" + text + "\n\t}\n";
  }
}
