package dev.jllc.dsl.runtime;

import dev.jllc.ir.Call;
import dev.jllc.ir.Compare;
import dev.jllc.ir.Constant;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Predicate;
import dev.jllc.ir.Value;

/**
 * Names and numbers the ordinary operations that a rule can be about: opcodes such as {@code add},
 * comparisons such as {@code icmp.slt}, and target-independent intrinsics such as {@code llvm.fma}.
 */
public final class Keys {
  /** Ends the name of an intrinsic that calls follow with its overloaded types. */
  public static final String OVERLOADED = ".*";

  private static final Opcode[] OPCODES = Opcode.values();
  private static final Predicate[] PREDICATES = Predicate.values();
  private static final Intrinsic[] INTRINSICS = Intrinsic.values();
  private static final int FIRST_INTRINSIC = OPCODES.length + PREDICATES.length;

  public static final int COUNT = FIRST_INTRINSIC + INTRINSICS.length;

  /** In place of a number: a rule does not mind where an operand comes from. */
  public static final int ANYTHING = COUNT;

  /** In place of a number: an operand is a constant. */
  public static final int CONSTANT = COUNT + 1;

  private Keys() {}

  /** The number of the operation that gives the value, or one of the two that stand for none. */
  static int originOf(Value value) {
    if (value instanceof Instruction instruction) {
      return numberOf(instruction);
    }
    return value instanceof Constant ? CONSTANT : ANYTHING;
  }

  static int numberOf(Instruction instruction) {
    if (instruction instanceof Compare compare) {
      return OPCODES.length + compare.predicate().ordinal();
    }
    Intrinsic intrinsic = instruction instanceof Call call ? call.intrinsic() : null;
    return intrinsic == null
        ? instruction.opcode().ordinal()
        : FIRST_INTRINSIC + intrinsic.ordinal();
  }

  public static String nameOf(int number) {
    if (number < OPCODES.length) {
      return OPCODES[number].keyword();
    } else if (number < FIRST_INTRINSIC) {
      Predicate predicate = PREDICATES[number - OPCODES.length];
      return (predicate.isFloatingPoint() ? "fcmp." : "icmp.") + predicate.keyword();
    }
    return INTRINSICS[number - FIRST_INTRINSIC].baseName();
  }

  /** Whether the name ends, after the dot at {@code dot}, in a type such as p3, bf16 or v2f16. */
  static boolean endsInType(String name, int dot) {
    int letter = name.startsWith("bf", dot + 1) ? dot + 2 : dot + 1;
    return letter + 1 < name.length()
        && "pvif".indexOf(name.charAt(letter)) >= 0
        && Character.isDigit(name.charAt(letter + 1));
  }
}
