package dev.jllc.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** Ratios of two measurements, a pair for each module. */
final class Ratios {
  private final List<Double> ratios = new ArrayList<>();

  /** Returns the ratio. Unless both are positive it is not a number, and does not count. */
  double add(double numerator, double denominator) {
    if (numerator > 0 && denominator > 0) {
      ratios.add(numerator / denominator);
      return numerator / denominator;
    }
    return Double.NaN;
  }

  double geometricMean() {
    return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
  }
}
