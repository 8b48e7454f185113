package dev.jllc.ir;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Walks a linked list one step ahead, so that the current element may be taken out of it. */
final class ChainIterator<T extends ChainIterator.Link<T>> implements Iterator<T> {
  /** An element that knows the next one. */
  interface Link<T> {
    @Nullable T next();
  }

  private @Nullable T upcoming;

  ChainIterator(@Nullable T first) {
    upcoming = first;
  }

  @Override
  public boolean hasNext() {
    return upcoming != null;
  }

  @Override
  public T next() {
    T current = upcoming;
    if (current == null) {
      throw new NoSuchElementException();
    }
    upcoming = current.next();
    return current;
  }
}
