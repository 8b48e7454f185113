package dev.jllc.dsl.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The values that a constant operand may have.
 *
 * @param runs ascending, and never adjacent
 * @param texts what PTX gets for each value in turn; none where it gets the number
 */
public record Constants(List<Run> runs, List<String> texts) {
  public static final Constants ANY = between(Long.MIN_VALUE, Long.MAX_VALUE);

  /** The numbers from {@code first} to {@code last}. */
  public record Run(long first, long last) {}

  public static Constants between(long first, long last) {
    return new Constants(List.of(new Run(first, last)), List.of());
  }

  /** The values must ascend. */
  public static Constants of(List<Long> values, List<String> texts) {
    List<Run> runs = new ArrayList<>();
    for (long value : values) {
      int last = runs.size() - 1;
      if (last >= 0 && runs.get(last).last() + 1 == value) {
        runs.set(last, new Run(runs.get(last).first(), value));
      } else {
        runs.add(new Run(value, value));
      }
    }
    return new Constants(runs, texts);
  }

  public long first() {
    return runs.get(0).first();
  }

  public long last() {
    return runs.get(runs.size() - 1).last();
  }

  public boolean isSingle() {
    return first() == last();
  }

  public long[] bounds() {
    return runs.stream().flatMapToLong(run -> LongStream.of(run.first(), run.last())).toArray();
  }

  boolean meets(Constants other) {
    return runs.stream()
        .anyMatch(a -> other.runs.stream().anyMatch(b -> a.first <= b.last && b.first <= a.last));
  }

  boolean includes(Constants other) {
    return other.runs.stream()
        .allMatch(b -> runs.stream().anyMatch(a -> a.first <= b.first && b.last <= a.last));
  }
}
