package dev.jllc.reader.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.jllc.ir.SideTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Things by their names. Each name has a slot, and is neither copied nor an object. */
final class NameTable<T> {
  static final int ABSENT = -1;

  private static final byte[] NO_BYTES = {};

  /** The first slot of each chain, plus one. */
  private int[] buckets;

  // By slot.
  private long[] keys;
  private int[] nextInBucket;
  private final SideTable<T> things;

  /** The bytes that hold a name, where they are not {@link #usualSource}. */
  private final SideTable<byte[]> sources = new SideTable<>(0);

  private int[] starts;
  private int[] lengths;

  private int count;
  private byte[] usualSource = NO_BYTES;

  /** The capacity is a power of two. */
  NameTable(int capacity) {
    buckets = new int[2 * capacity];
    keys = new long[capacity];
    nextInBucket = new int[capacity];
    things = new SideTable<>(capacity);
    starts = new int[capacity];
    lengths = new int[capacity];
  }

  boolean isEmpty() {
    return count == 0;
  }

  int find(Name name) {
    long key = name.key;
    int slot = buckets[Name.hash(key) & (buckets.length - 1)] - 1;
    while (slot != ABSENT && !(keys[slot] == key && (key >= 0 || matches(slot, name)))) {
      slot = nextInBucket[slot];
    }
    return slot;
  }

  private boolean matches(int slot, Name name) {
    return lengths[slot] == name.length
        && Characters.repeats(source(slot), starts[slot], name.bytes, name.start, name.length);
  }

  /** Gives the name a slot if it has none. */
  int slotOf(Name name) {
    int slot = find(name);
    return slot != ABSENT ? slot : add(name);
  }

  @Nullable T get(int slot) {
    return things.get(slot);
  }

  void put(int slot, T thing) {
    things.put(slot, thing);
  }

  private byte[] source(int slot) {
    return requireNonNullElse(sources.get(slot), usualSource);
  }

  String text(int slot) {
    return new String(source(slot), starts[slot], lengths[slot], ISO_8859_1);
  }

  private int add(Name name) {
    if (count == keys.length) {
      grow();
    }
    keys[count] = name.key;
    if (count == 0) {
      usualSource = name.bytes;
    } else if (name.bytes != usualSource) {
      sources.put(count, name.bytes);
    }
    starts[count] = name.start;
    lengths[count] = name.length;
    link(count);
    return count++;
  }

  private void link(int slot) {
    int bucket = Name.hash(keys[slot]) & (buckets.length - 1);
    nextInBucket[slot] = buckets[bucket] - 1;
    buckets[bucket] = slot + 1;
  }

  private void grow() {
    int capacity = 2 * count;
    buckets = new int[2 * capacity];
    keys = Arrays.copyOf(keys, capacity);
    nextInBucket = new int[capacity];

    starts = Arrays.copyOf(starts, capacity);
    lengths = Arrays.copyOf(lengths, capacity);
    for (int slot = 0; slot < count; slot++) {
      link(slot);
    }
  }
}
