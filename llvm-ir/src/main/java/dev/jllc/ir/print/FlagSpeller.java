package dev.jllc.ir.print;

import dev.jllc.ir.Flags;
import java.util.Map;

/** Spells the {@link Flags} that follow an opcode. */
final class FlagSpeller {

  private FlagSpeller() {}

  static String spell(int flags) {
    Words words = new Words();
    int implied = (flags & Flags.INBOUNDS) != 0 ? Flags.NUSW : 0;
    int left = flags & ~implied & ~Flags.TAIL_KINDS;
    for (Map.Entry<String, Integer> keyword : Flags.KEYWORDS) {
      if ((left & keyword.getValue()) == keyword.getValue()) {
        words.add(keyword.getKey());
        left &= ~keyword.getValue();
      }
    }
    return words.toString();
  }
}
