package dev.jllc.filecheck.pattern;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A {@code [[#%format,NAME:expression]]}, each part of which may be left out.
 *
 * @param defines the variable that takes the matched number
 * @param value what the number must equal
 */
record NumericBlock(NumberFormat format, @Nullable String defines, @Nullable Expression value) {
  /** Integer arithmetic of unlimited width. */
  interface Expression {
    BigInteger evaluate(Variables variables) throws SubstitutionException;
  }
}
