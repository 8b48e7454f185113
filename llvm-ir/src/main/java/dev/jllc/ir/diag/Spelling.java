package dev.jllc.ir.diag;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what a misspelt word may have meant. */
public final class Spelling {
  /** Comparing takes time by the product of the lengths, and a word of the input has no bound. */
  private static final int LONGEST_COMPARED = 256;

  private Spelling() {}

  /** The closest candidate, if it is close enough to suggest. */
  public static @Nullable String suggestion(String word, Collection<String> candidates) {
    List<String> nearest = nearest(word, candidates, 1);
    return !nearest.isEmpty() && distance(word, nearest.get(0)) <= Math.max(2, word.length() / 4)
        ? nearest.get(0)
        : null;
  }

  /** The {@code count} closest candidates, closest first. */
  public static List<String> nearest(String word, Collection<String> candidates, int count) {
    Map<String, Integer> distances = new LinkedHashMap<>();
    candidates.forEach(candidate -> distances.put(candidate, distance(word, candidate)));
    return distances.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .limit(count)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The Levenshtein distance. */
  private static int distance(String word, String candidate) {
    int[] row = new int[candidate.length() + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 0; i < Math.min(word.length(), LONGEST_COMPARED); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < candidate.length(); j++) {
        int replace = diagonal + (word.charAt(i) == candidate.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replace, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[candidate.length()];
  }
}
