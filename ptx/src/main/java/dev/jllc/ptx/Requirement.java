package dev.jllc.ptx;

import java.util.ArrayList;
import java.util.List;

/** Where an instruction exists: a choice of architectures, each from some PTX version on. */
public final class Requirement {
  /** What {@link #oldestPtxOn} gives for an architecture that lacks the instruction. */
  public static final int NEVER = Integer.MAX_VALUE;

  /** The architectures that {@link Architecture#includes include} that one, from that PTX on. */
  public record Choice(int sm, Architecture.Variant variant, int ptx) {}

  private final Choice[] choices;

  public Requirement(List<Choice> choices) {
    this.choices = choices.toArray(new Choice[0]);
  }

  /** That architecture or a later one, and that PTX version or a later one; 0 asks nothing. */
  public static Requirement of(int sm, int ptx) {
    return new Requirement(List.of(new Choice(sm, Architecture.Variant.PORTABLE, ptx)));
  }

  public List<Choice> choices() {
    return List.of(choices);
  }

  /** Whether every target meets it. */
  public boolean asksNothing() {
    for (Choice choice : choices) {
      if (choice.sm() == 0
          && choice.ptx() == 0
          && choice.variant() == Architecture.Variant.PORTABLE) {
        return true;
      }
    }
    return false;
  }

  public int oldestPtxOn(Architecture architecture) {
    int oldest = NEVER;
    for (Choice choice : choices) {
      if (architecture.includes(choice.sm(), choice.variant())) {
        oldest = Math.min(oldest, choice.ptx());
      }
    }
    return oldest;
  }

  /** Such as {@code sm_90 and PTX 8.0}. */
  @Override
  public String toString() {
    List<String> phrases = new ArrayList<>();
    for (Choice choice : choices) {
      String sm = choice.sm() == 0 ? "" : "sm_" + choice.sm() + choice.variant().suffix();
      String ptx = choice.ptx() == 0 ? "" : "PTX " + PtxVersion.spell(choice.ptx());
      phrases.add(sm + (sm.isEmpty() || ptx.isEmpty() ? "" : " and ") + ptx);
    }
    return String.join(", or ", phrases);
  }
}
