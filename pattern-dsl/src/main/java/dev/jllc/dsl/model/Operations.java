package dev.jllc.dsl.model;

import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.jllc.dsl.runtime.Keys;
import dev.jllc.dsl.syntax.Position;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The operations that patterns are made of, and their typing. */
public final class Operations {
  private static final Map<String, Integer> NUMBERS =
      IntStream.range(0, Keys.COUNT).boxed().collect(toUnmodifiableMap(Keys::nameOf, n -> n));
  private static final Map<String, Opcode> OPCODES =
      Arrays.stream(Opcode.values()).collect(toUnmodifiableMap(Opcode::keyword, opcode -> opcode));

  private static final Set<String> FREE_CASTS =
      Set.of("bitcast", "ptrtoint", "ptrtoaddr", "inttoptr");

  private Operations() {}

  /** The {@link Keys} number, or null for an intrinsic of the target. */
  public static @Nullable Integer numberOf(String operation) {
    return NUMBERS.get(operation);
  }

  /** Whether selection looks through the operation, and so never tries a rule for it. */
  public static boolean keepsItsRegister(String operation) {
    return FREE_CASTS.contains(operation);
  }

  static boolean isCommutative(String operation) {
    Opcode opcode = OPCODES.get(operation);
    return opcode != null && opcode.isCommutative();
  }

  /** Checks the operands, and gives the result's type; null where the rule has to state it. */
  public static @Nullable RuleType resultType(
      String operation, List<Pattern> operands, Position position) {
    if (!NUMBERS.containsKey(operation) && !operation.startsWith("llvm.nvvm.")) {
      throw position.unknown("operation", operation, NUMBERS.keySet().stream().sorted().toList());
    }
    List<RuleType> types = operands.stream().map(Pattern::type).toList();
    Typing typing = new Typing(operation, types, position);
    if (operation.startsWith("llvm.")) {
      return types.isEmpty() ? RuleType.VOID : types.get(0);
    }
    Opcode opcode = OPCODES.get(operation);
    if (opcode == null) {
      typing.arithmetic(2);
      return RuleType.I1;
    } else if (opcode.isBinary() || opcode == Opcode.GETELEMENTPTR || opcode == Opcode.FNEG) {
      return typing.arithmetic(opcode == Opcode.FNEG ? 1 : 2);
    } else if (opcode == Opcode.SELECT) {
      typing.require(
          types.size() == 3
              && types.get(0).equals(RuleType.I1)
              && types.get(1).equals(types.get(2)),
          "an i1 and two operands of one type");
      return types.get(1);
    } else if ((opcode.isCast() && opcode != Opcode.ADDRSPACECAST) || opcode == Opcode.PACK) {
      typing.require(
          opcode == Opcode.PACK ? types.size() > 1 : types.size() == 1, "other operands");
      return null;
    }
    throw position.error("a rule cannot match '" + operation + "'");
  }

  /** Checks the type that a rule states for a cast or a {@code pack}. */
  public static void checkCast(
      String operation, List<Pattern> operands, RuleType to, Position position) {
    RuleType from = operands.get(0).type();
    boolean integers = from.scalar().isInteger() && to.scalar().isInteger();
    boolean floats = from.scalar().isFloatingPoint() && to.scalar().isFloatingPoint();
    boolean valid =
        switch (operation) {
          case "trunc" -> integers && from.bits() > to.bits();
          case "zext", "sext" -> integers && from.bits() < to.bits();
          case "fptrunc" -> floats && from.bits() > to.bits();
          case "fpext" -> floats && from.bits() < to.bits();
          case "fptosi", "fptoui" -> from.scalar().isFloatingPoint() && to.scalar().isInteger();
          case "sitofp", "uitofp" -> from.scalar().isInteger() && to.scalar().isFloatingPoint();
          default -> operands.stream().mapToInt(each -> each.type().bits()).sum() == to.bits();
        };
    if (!valid) {
      throw position.error("'" + operation + "' cannot turn " + from + " into " + to);
    }
  }

  private record Typing(String operation, List<RuleType> types, Position position) {
    RuleType arithmetic(int arity) {
      require(
          types.size() == arity && types.stream().distinct().count() == 1,
          arity == 1 ? "one operand" : "two operands of one type");
      Type scalar = types.get(0).scalar();
      if (operation.startsWith("f")) {
        require(scalar.isFloatingPoint(), "floats");
      } else {
        require(scalar.isInteger(), "integers");
      }
      return types.get(0);
    }

    void require(boolean holds, String wanted) {
      if (!holds) {
        throw position.error("'" + operation + "' takes " + wanted + ", but has " + types);
      }
    }
  }
}
