package dev.jllc.ir.print;

import dev.jllc.ir.Flags;
import java.util.List;
import java.util.Map;

/** Spells the {@link Flags} that follow an opcode. */
final class FlagSpeller {
  /** In LLVM's order. A keyword that stands for several bits comes before those that it implies. */
  private static final List<Map.Entry<Integer, String>> KEYWORDS =
      List.of(
          Map.entry(Flags.NUSW, "nusw"),
          Map.entry(Flags.NUW, "nuw"),
          Map.entry(Flags.NSW, "nsw"),
          Map.entry(Flags.EXACT, "exact"),
          Map.entry(Flags.DISJOINT, "disjoint"),
          Map.entry(Flags.NNEG, "nneg"),
          Map.entry(Flags.SAMESIGN, "samesign"),
          Map.entry(Flags.FAST, "fast"),
          Map.entry(Flags.REASSOC, "reassoc"),
          Map.entry(Flags.NNAN, "nnan"),
          Map.entry(Flags.NINF, "ninf"),
          Map.entry(Flags.NSZ, "nsz"),
          Map.entry(Flags.ARCP, "arcp"),
          Map.entry(Flags.CONTRACT, "contract"),
          Map.entry(Flags.AFN, "afn"),
          Map.entry(Flags.WEAK, "weak"),
          Map.entry(Flags.VOLATILE, "volatile"),
          Map.entry(Flags.INALLOCA, "inalloca"),
          Map.entry(Flags.SWIFTERROR, "swifterror"));

  private FlagSpeller() {}

  static String spell(int flags) {
    boolean inBounds = (flags & Flags.INBOUNDS) != 0;
    Words words = new Words().addIf(inBounds, "inbounds");
    int left = inBounds ? flags & ~Flags.NUSW : flags;
    for (Map.Entry<Integer, String> keyword : KEYWORDS) {
      if ((left & keyword.getKey()) == keyword.getKey()) {
        words.add(keyword.getValue());
        left &= ~keyword.getKey();
      }
    }
    return words.toString();
  }
}
