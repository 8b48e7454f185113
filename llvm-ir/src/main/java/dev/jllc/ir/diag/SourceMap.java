package dev.jllc.ir.diag;

import java.util.ArrayList;
import java.util.List;

/** The texts that a module was read from, laid end to end so that one int names any place. */
public final class SourceMap {
  /** The position of something that was not read from text. */
  public static final int NOWHERE = -1;

  private record Source(String name, byte[] text, int base) {}

  private final List<Source> sources = new ArrayList<>();
  private int end;

  /** Returns the position of the text's first byte. */
  public int add(String name, byte[] text) {
    int base = end;
    sources.add(new Source(name, text, base));
    end += text.length + 1;
    return base;
  }

  /** Adds another module's texts, and returns what to add to its positions. */
  public int addAll(SourceMap other) {
    int shift = end;
    for (Source source : other.sources) {
      add(source.name(), source.text());
    }
    return shift;
  }

  public Location locate(int position) {
    int index = sources.size() - 1;
    while (sources.get(index).base() > position) {
      index--;
    }
    Source source = sources.get(index);
    return Location.inText(source.name(), source.text(), position - source.base());
  }
}
