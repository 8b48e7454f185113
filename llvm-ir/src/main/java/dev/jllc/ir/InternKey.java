package dev.jllc.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The structure of a type or a constant, whose parts are interned already. */
final class InternKey {
  private final Object kind;
  private final long number;
  private final Object head;
  private final Object[] parts;

  InternKey(Object kind, long number, Object head, Object[] parts) {
    this.kind = kind;
    this.number = number;
    this.head = head;
    this.parts = parts;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InternKey key
        && kind.equals(key.kind)
        && number == key.number
        && head.equals(key.head)
        && Arrays.equals(parts, key.parts);
  }

  @Override
  public int hashCode() {
    return ((kind.hashCode() * 31 + Long.hashCode(number)) * 31 + head.hashCode()) * 31
        + Arrays.hashCode(parts);
  }
}
