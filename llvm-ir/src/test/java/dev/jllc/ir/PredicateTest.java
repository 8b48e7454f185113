package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PredicateTest {
  private static final double[] SAMPLES = {-1, 0, 1, Double.NaN};

  @ParameterizedTest
  @EnumSource
  void inverseAndSwappedMeanWhatTheySay(Predicate predicate) {
    for (double a : SAMPLES) {
      for (double b : SAMPLES) {
        assertEquals(!holds(predicate, a, b), holds(predicate.inverse(), a, b));
        assertEquals(holds(predicate, a, b), holds(predicate.swapped(), b, a));
      }
    }
  }

  /** Goes by the keyword alone. */
  private static boolean holds(Predicate predicate, double a, double b) {
    String keyword = predicate.keyword();
    if (!predicate.isFloatingPoint()) {
      return relates(
          keyword,
          keyword.startsWith("u")
              ? Long.compareUnsigned((long) a, (long) b)
              : Long.compare((long) a, (long) b));
    }
    if (Double.isNaN(a) || Double.isNaN(b)) {
      return keyword.startsWith("u") || keyword.equals("true");
    }
    return switch (keyword) {
      case "true", "ord" -> true;
      case "false", "uno" -> false;
      default -> relates(keyword, Double.compare(a, b));
    };
  }

  private static boolean relates(String keyword, int order) {
    return switch (keyword.substring(keyword.length() - 2)) {
      case "eq" -> order == 0;
      case "ne" -> order != 0;
      case "gt" -> order > 0;
      case "ge" -> order >= 0;
      case "lt" -> order < 0;
      case "le" -> order <= 0;
      default -> throw new IllegalArgumentException(keyword);
    };
  }
}
