package dev.jllc.opt.loop;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A sum of products of values that do not change in a loop, each extended to a pointer's width. The
 * arithmetic wraps, as that of addresses does.
 *
 * @param terms each product's coefficient; the empty product holds the constant
 */
record Polynomial(Map<List<Factor>, Long> terms) {
  static final Polynomial ZERO = new Polynomial(Map.of());

  /** A value, and how it is extended where it is narrower than a pointer. */
  record Factor(Value value, boolean signed) {}

  static Polynomial of(long constant) {
    return constant == 0 ? ZERO : new Polynomial(Map.of(List.of(), constant));
  }

  static Polynomial of(Factor factor) {
    return new Polynomial(Map.of(List.of(factor), 1L));
  }

  boolean isZero() {
    return terms.isEmpty();
  }

  long constant() {
    return terms.getOrDefault(List.of(), 0L);
  }

  Polynomial plus(Polynomial other) {
    Map<List<Factor>, Long> sum = new LinkedHashMap<>(terms);
    other.terms.forEach((product, coefficient) -> add(sum, product, coefficient));
    return new Polynomial(sum);
  }

  Polynomial times(Polynomial other) {
    Map<List<Factor>, Long> sum = new LinkedHashMap<>();
    terms.forEach(
        (left, a) -> other.terms.forEach((right, b) -> add(sum, product(left, right), a * b)));
    return new Polynomial(sum);
  }

  private static List<Factor> product(List<Factor> left, List<Factor> right) {
    List<Factor> factors = new ArrayList<>(left);
    factors.addAll(right);
    factors.sort(Comparator.comparingInt(factor -> factor.value().id()));
    return factors;
  }

  private static void add(Map<List<Factor>, Long> sum, List<Factor> product, long coefficient) {
    if (sum.merge(product, coefficient, Long::sum) == 0) {
      sum.remove(product);
    }
  }

  /** Computes the value, multiplying by what the coefficients have in common only once. */
  Value build(Builder builder, Type type) {
    long common = Long.lowestOneBit(terms.values().stream().reduce(0L, (a, b) -> a | b));
    Value sum = builder.integer(type, 0);
    for (Map.Entry<List<Factor>, Long> term : terms.entrySet()) {
      Value product = builder.integer(type, 1);
      for (Factor factor : term.getKey()) {
        product =
            builder.binary(
                Opcode.MUL, product, builder.resize(factor.value(), type, factor.signed()));
      }
      sum =
          builder.binary(
              Opcode.ADD, sum, builder.binary(Opcode.MUL, product, term.getValue() / common));
    }
    return builder.binary(Opcode.MUL, sum, common);
  }
}
