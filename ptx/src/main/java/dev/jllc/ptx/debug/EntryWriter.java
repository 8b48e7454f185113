package dev.jllc.ptx.debug;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays a tree of entries out as the {@code .debug_abbrev} and {@code .debug_info} of DWARF 2. */
final class EntryWriter {
  private static final int VERSION = 2;
  private static final int HEADER_BYTES = 11;

  /** In the flattened tree, ends a list of children. */
  private static final Entry END = new Entry(0);

  private final Map<List<Integer>, Integer> abbreviations = new LinkedHashMap<>();

  private EntryWriter() {}

  static String sections(Entry unit, int addressBytes) {
    return new EntryWriter().write(flatten(unit), addressBytes);
  }

  private static List<Entry> flatten(Entry unit) {
    List<Entry> order = new ArrayList<>();
    Deque<Entry> pending = new ArrayDeque<>(List.of(unit));
    while (!pending.isEmpty()) {
      Entry entry = pending.pop();
      order.add(entry);
      if (!entry.children.isEmpty()) {
        pending.push(END);
      }
      for (int i = entry.children.size() - 1; i >= 0; i--) {
        pending.push(entry.children.get(i));
      }
    }
    return order;
  }

  private String write(List<Entry> entries, int addressBytes) {
    int offset = HEADER_BYTES;
    Section[] codes = new Section[entries.size()];
    for (int i = 0; i < codes.length; i++) {
      Entry entry = entries.get(i);
      if (entry != END) {
        entry.offset = offset;
      }
      codes[i] = code(entry);
      offset += codes[i].size();
      for (Entry.Field field : entry.fields) {
        offset += field.size();
      }
    }
    Section info =
        new Section(".debug_info")
            .symbol(Integer.toString(offset - 4), 4)
            .bytes(VERSION, 2)
            .symbol(".debug_abbrev", 4)
            .u8(addressBytes);
    for (int i = 0; i < codes.length; i++) {
      info.append(codes[i]);
      for (Entry.Field field : entries.get(i).fields) {
        Entry target = field.target();
        if (target == null) {
          info.append(field.data());
        } else {
          info.symbol(Integer.toString(target.offset), 4);
        }
      }
    }
    Section table = new Section(".debug_abbrev");
    abbreviations.forEach(
        (shape, code) -> {
          table.unsigned(code);
          shape.forEach(table::unsigned);
          table.bytes(0, 2);
        });
    return table.u8(0).toString() + info;
  }

  private Section code(Entry entry) {
    if (entry == END) {
      return new Section().u8(0);
    }
    List<Integer> shape = new ArrayList<>(2 + 2 * entry.fields.size());
    shape.add(entry.tag);
    shape.add(entry.children.isEmpty() ? 0 : 1);
    for (Entry.Field field : entry.fields) {
      shape.add(field.attribute().code);
      shape.add(field.form());
    }
    return new Section()
        .unsigned(abbreviations.computeIfAbsent(shape, unused -> abbreviations.size() + 1));
  }
}
