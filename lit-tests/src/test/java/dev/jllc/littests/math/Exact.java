package dev.jllc.littests.math;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Reference values, good to some thirty digits over the whole range of {@code double}. Direct
 * functions come from their series, and inverse ones from a Newton step on {@link StrictMath}'s
 * answer, which doubles its digits.
 */
final class Exact {
  private static final MathContext DIGITS = new MathContext(45);

  /** Enough to count the turns in the largest double. */
  private static final MathContext TURN_DIGITS = new MathContext(400);

  private static final BigDecimal HALF = new BigDecimal("0.5");
  private static final BigDecimal PI = pi();

  private Exact() {}

  static BigDecimal exp(BigDecimal x) {
    if (x.abs().compareTo(ONE) > 0) {
      return exp(x.multiply(HALF)).pow(2, DIGITS);
    }
    return series(x, 0, 1, DIGITS).add(series(x, 1, 1, DIGITS), DIGITS);
  }

  static BigDecimal sinh(BigDecimal x) {
    return x.abs().compareTo(ONE) < 0 ? series(x, 1, 1, DIGITS) : exp(x).subtract(cosh(x), DIGITS);
  }

  static BigDecimal cosh(BigDecimal x) {
    return exp(x).add(exp(x.negate()), DIGITS).multiply(HALF);
  }

  static BigDecimal tanh(BigDecimal x) {
    // Beyond 100 it differs from 1 in the 87th digit.
    BigDecimal limit = BigDecimal.valueOf(100);
    BigDecimal bounded = x.min(limit).max(limit.negate());
    return quotient(sinh(bounded), cosh(bounded));
  }

  static BigDecimal sin(BigDecimal x) {
    return series(withoutTurns(x), 1, -1, DIGITS);
  }

  static BigDecimal cos(BigDecimal x) {
    return series(withoutTurns(x), 0, -1, DIGITS);
  }

  static BigDecimal log(BigDecimal x) {
    BigDecimal guess = new BigDecimal(StrictMath.log(x.doubleValue()));
    return guess.add(x.multiply(exp(guess.negate())).subtract(ONE), DIGITS);
  }

  static BigDecimal atan2(BigDecimal y, BigDecimal x) {
    BigDecimal guess = new BigDecimal(StrictMath.atan2(y.doubleValue(), x.doubleValue()));
    BigDecimal sin = sin(guess);
    BigDecimal cos = cos(guess);
    // Turning the point back by the guess leaves a tiny angle, which equals its tangent.
    BigDecimal across = y.multiply(cos).subtract(x.multiply(sin), DIGITS);
    BigDecimal along = x.multiply(cos).add(y.multiply(sin), DIGITS);
    return guess.add(quotient(across, along), DIGITS);
  }

  /** The other coordinate of a point on the unit circle. */
  static BigDecimal complement(BigDecimal x) {
    return ONE.subtract(x.pow(2), DIGITS).sqrt(DIGITS);
  }

  static BigDecimal quotient(BigDecimal x, BigDecimal y) {
    return x.divide(y, DIGITS);
  }

  private static BigDecimal withoutTurns(BigDecimal x) {
    BigDecimal turn = PI.add(PI);
    return x.subtract(turn.multiply(x.divide(turn, 0, RoundingMode.HALF_EVEN)));
  }

  /** The sum over n of sign^n x^k / k!, where k = first + 2n. */
  private static BigDecimal series(BigDecimal x, int first, int sign, MathContext wanted) {
    // Near a zero of the sine or the cosine, twenty digits cancel.
    MathContext digits = new MathContext(wanted.getPrecision() + 20);
    BigDecimal square = x.pow(2, digits).multiply(BigDecimal.valueOf(sign));
    BigDecimal term = x.pow(first, digits);
    BigDecimal negligible = term.abs().movePointLeft(digits.getPrecision());
    BigDecimal sum = ZERO;
    for (long k = first + 2L; term.abs().compareTo(negligible) > 0; k += 2) {
      sum = sum.add(term, digits);
      term = term.multiply(square).divide(BigDecimal.valueOf(k * (k - 1)), digits);
    }
    return sum;
  }

  /** Each step of x + sin(x) triples the digits. */
  private static BigDecimal pi() {
    BigDecimal pi = BigDecimal.valueOf(Math.PI);
    for (int step = 0; step < 3; step++) {
      pi = pi.add(series(pi, 1, -1, TURN_DIGITS), TURN_DIGITS);
    }
    return pi;
  }
}
