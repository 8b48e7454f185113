package dev.jllc.ir.verify;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Names;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;

/** A broken rule. The {@link Verifier} adds the place and goes on to the next entity. */
final class Violation extends RuntimeException {
  private static final long serialVersionUID = 1;

  Violation(String rule) {
    super(rule, null, false, false);
  }

  String rule() {
    return requireNonNull(getMessage());
  }

  static void require(boolean holds, String rule) {
    if (!holds) {
      throw new Violation(rule);
    }
  }

  /** {@code rule} says what is wanted; the message goes on to say what was {@code found}. */
  static void require(boolean holds, String rule, Type found) {
    if (!holds) {
      throw new Violation(rule + ", not " + found);
    }
  }

  static void requireType(String subject, Type found, Type wanted) {
    if (found != wanted) {
      throw new Violation(subject + " must be " + wanted + ", not " + found);
    }
  }

  /** How a message refers to an argument, an instruction or a block. */
  static String describe(Value local, String ifUnnamed) {
    String name = local.name();
    return name == null ? ifUnnamed : "%" + Names.spell(name);
  }
}
