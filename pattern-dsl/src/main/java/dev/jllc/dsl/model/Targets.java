package dev.jllc.dsl.model;

import dev.jllc.ptx.Architecture;
import dev.jllc.ptx.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of targets: for each architecture, the oldest PTX version that belongs, if any does. */
public final class Targets {
  private static final List<Architecture> ARCHITECTURES = Architecture.all();

  public static final Targets ALL = fromPtx(0);

  private final int[] oldestPtx;
  private @Nullable Requirement requirement;

  private Targets(int[] oldestPtx) {
    this.oldestPtx = oldestPtx;
  }

  private static Targets of(ToIntFunction<Architecture> oldestPtx) {
    return new Targets(ARCHITECTURES.stream().mapToInt(oldestPtx).toArray());
  }

  public static Targets fromPtx(int version) {
    return of(architecture -> version);
  }

  /** The architectures that have all the instructions of {@code first}. */
  public static Targets from(Architecture first) {
    return of(other -> other.includes(first.sm(), first.variant()) ? 0 : Requirement.NEVER);
  }

  public Targets and(Targets other) {
    return this == ALL ? other : combine(other, Math::max);
  }

  public Targets or(Targets other) {
    return combine(other, Math::min);
  }

  private Targets combine(Targets other, IntBinaryOperator version) {
    return new Targets(
        indices().map(i -> version.applyAsInt(oldestPtx[i], other.oldestPtx[i])).toArray());
  }

  public boolean isEmpty() {
    return indices().allMatch(i -> oldestPtx[i] == Requirement.NEVER);
  }

  public boolean includes(Targets other) {
    return indices().allMatch(i -> oldestPtx[i] <= other.oldestPtx[i]);
  }

  private IntStream indices() {
    return IntStream.range(0, oldestPtx.length);
  }

  /** The same set as the fewest choices. An architecture comes before those that include it. */
  public Requirement toRequirement() {
    if (requirement == null) {
      List<Requirement.Choice> choices = new ArrayList<>();
      Requirement soFar = new Requirement(choices);
      for (int i = 0; i < oldestPtx.length; i++) {
        Architecture architecture = ARCHITECTURES.get(i);
        if (oldestPtx[i] < soFar.oldestPtxOn(architecture)) {
          int sm = i == 0 ? 0 : architecture.sm();
          choices.add(new Requirement.Choice(sm, architecture.variant(), oldestPtx[i]));
          soFar = new Requirement(choices);
        }
      }
      requirement = soFar;
    }
    return requirement;
  }
}
