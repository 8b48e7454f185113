package dev.jllc.ir;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Objects;

/** A list that grows only at its end and may be as long as the input; see {@link SideTable}. */
public final class PagedList<T> extends AbstractList<T> {
  private final SideTable<T> items = new SideTable<>(4);
  private int size;

  @Override
  public boolean add(T item) {
    items.put(size++, item);
    return true;
  }

  @Override
  public T get(int index) {
    return requireNonNull(items.get(Objects.checkIndex(index, size)));
  }

  @Override
  public int size() {
    return size;
  }
}
