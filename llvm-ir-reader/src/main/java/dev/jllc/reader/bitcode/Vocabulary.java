package dev.jllc.reader.bitcode;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The words that text has for the numbers in a field of bitcode. */
final class Vocabulary {
  private final Map<Long, String> words = new LinkedHashMap<>();

  /**
   * {@code list} has words between blanks. Each stands for one more than the last, starting from 0,
   * unless a hexadecimal number and a colon come before it.
   */
  Vocabulary(String prefix, String list) {
    long number = 0;
    for (String entry : list.strip().replace('\n', ' ').split(" ", -1)) {
      int colon = entry.indexOf(':');
      number = colon < 0 ? number : Long.parseLong(entry, 0, colon, 16);
      words.put(number++, prefix.concat(entry.substring(colon + 1)));
    }
  }

  @Nullable String word(long number) {
    return words.get(number);
  }

  /** The words whose bits make up {@code mask}, earlier ones first; other bits stay a number. */
  String flags(long mask, String separator) {
    StringJoiner flags = new StringJoiner(separator);
    long left = mask;
    for (Map.Entry<Long, String> word : words.entrySet()) {
      if ((left & word.getKey()) == word.getKey()) {
        flags.add(word.getValue());
        left &= ~word.getKey();
      }
    }
    return (left != 0 || mask == 0 ? flags.add(Long.toUnsignedString(left)) : flags).toString();
  }
}
