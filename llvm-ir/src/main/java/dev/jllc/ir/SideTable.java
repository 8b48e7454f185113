package dev.jllc.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Things by a dense id, such as that of a value or a register. It grows as needed.
 *
 * <p>It is made of pages because the JVM's default collector takes an array of half a megabyte for
 * old. Such an array of references keeps the whole of a finished compile alive, and has it copied.
 */
public final class SideTable<T> {
  private static final int PAGE_BITS = 14;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final Object[] EMPTY = {};
  private static final Object[][] NO_PAGES = {};

  private final int expected;

  /** All that most functions need, and no longer than they need. */
  private @Nullable Object[] first = EMPTY;

  private @Nullable Object[][] pages = NO_PAGES;

  /** For ids that are likely to stay below {@code expected}. */
  public SideTable(int expected) {
    this.expected = expected;
  }

  @SuppressWarnings("unchecked") // put stores nothing but T
  public @Nullable T get(int id) {
    return (T) (id < first.length ? first[id] : getBeyond(id));
  }

  public void put(int id, @Nullable T thing) {
    if (id < first.length) {
      first[id] = thing;
    } else {
      putBeyond(id, thing);
    }
  }

  private @Nullable Object getBeyond(int id) {
    int page = id >>> PAGE_BITS;
    return page < pages.length && pages[page] != null ? pages[page][id & (PAGE - 1)] : null;
  }

  private void putBeyond(int id, @Nullable Object thing) {
    if (id < PAGE) {
      first = Arrays.copyOf(first, Math.min(PAGE, id < expected ? expected : 4 * id + 4));
      first[id] = thing;
      return;
    }
    int page = id >>> PAGE_BITS;
    if (page >= pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new Object[PAGE];
    }
    pages[page][id & (PAGE - 1)] = thing;
  }
}
