package dev.jllc.ptx.debug;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A DWARF debugging information entry. */
final class Entry {
  /** An attribute's value is its data, or a reference whose offset is known only at the end. */
  record Field(Dw.At attribute, int form, Section data, @Nullable Entry target) {
    int size() {
      return target != null ? 4 : data.size();
    }
  }

  final int tag;
  final List<Field> fields = new ArrayList<>();
  final List<Entry> children = new ArrayList<>();
  int offset;

  Entry(int tag) {
    this.tag = tag;
  }

  Entry add(Entry child) {
    children.add(child);
    return child;
  }

  Entry add(String childTag) {
    return add(new Entry(Dw.tag(childTag)));
  }

  Entry with(Dw.At attribute, int form, Section data) {
    fields.add(new Field(attribute, form, data, null));
    return this;
  }

  /** Adds the range of code between two addresses. */
  void cover(Section start, Section end) {
    with(Dw.At.LOW_PC, Dw.FORM_ADDR, start).with(Dw.At.HIGH_PC, Dw.FORM_ADDR, end);
  }

  /** Leaves out an empty string. */
  Entry text(Dw.At attribute, String bytes) {
    return bytes.isEmpty() ? this : with(attribute, Dw.FORM_STRING, new Section().string(bytes));
  }

  Entry number(Dw.At attribute, long value) {
    if (value >= 0 && value < 128) {
      return with(attribute, Dw.FORM_DATA1, new Section().u8((int) value));
    }
    return value < 0
        ? with(attribute, Dw.FORM_SDATA, new Section().signed(value))
        : with(attribute, Dw.FORM_UDATA, new Section().unsigned(value));
  }

  Entry flag(Dw.At attribute, boolean set) {
    return set ? with(attribute, Dw.FORM_FLAG, new Section().u8(1)) : this;
  }

  Entry expression(Dw.At attribute, Section operations) {
    return with(attribute, Dw.FORM_BLOCK1, new Section().u8(operations.size()).append(operations));
  }

  /** Leaves out a reference to nothing. */
  Entry reference(Dw.At attribute, @Nullable Entry target) {
    if (target != null) {
      fields.add(new Field(attribute, Dw.FORM_REF4, new Section(), target));
    }
    return this;
  }
}
