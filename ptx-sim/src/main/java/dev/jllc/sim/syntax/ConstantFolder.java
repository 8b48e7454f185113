package dev.jllc.sim.syntax;

import dev.jllc.sim.numeric.FloatFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Evaluates literals and the operators of constant expressions; null means "not allowed". */
final class ConstantFolder {
  private ConstantFolder() {}

  static @Nullable Operand literal(String token) {
    String text = token.toLowerCase(Locale.ROOT);
    try {
      if (text.startsWith("0f") || text.startsWith("0d")) {
        FloatFormat format = text.charAt(1) == 'f' ? FloatFormat.F32 : FloatFormat.F64;
        return new Operand.Real(Long.parseUnsignedLong(text.substring(2), 16), format);
      }
      boolean hexadecimal = text.startsWith("0x");
      if (!hexadecimal && (text.contains(".") || text.contains("e"))) {
        return real(Double.parseDouble(text));
      }
      boolean unsigned = text.endsWith("u");
      int radix = 10;
      if (hexadecimal) {
        radix = 16;
      } else if (text.startsWith("0")) {
        radix = text.startsWith("0b") ? 2 : 8;
      }
      int start = radix == 16 || radix == 2 ? 2 : 0;
      long value = Long.parseUnsignedLong(text, start, text.length() - (unsigned ? 1 : 0), radix);
      return new Operand.Int(value, unsigned || value < 0);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  static @Nullable Operand unary(String operator, Operand operand) {
    if (operand instanceof Operand.Int integer) {
      return switch (operator) {
        case "-" -> new Operand.Int(-integer.value(), integer.unsigned());
        case "~" -> new Operand.Int(~integer.value(), true);
        case "!" -> truth(integer.value() == 0);
        default -> integer;
      };
    }
    if (operand instanceof Operand.Real real && operator.equals("-")) {
      return new Operand.Real(real.bits() ^ real.format().signBit(), real.format());
    }
    if (operand instanceof Operand.Name name && operator.equals("!")) {
      return new Operand.Not(name);
    }
    // Video instructions may negate a register. They are refused later, by name.
    return operand instanceof Operand.Name ? new Operand.Group(List.of(operand)) : operand;
  }

  static @Nullable Operand binary(String operator, Operand left, Operand right) {
    if (right instanceof Operand.Int b) {
      if (left instanceof Operand.Int a) {
        return integers(operator, a, b);
      }
      if (operator.equals("+") || operator.equals("-")) {
        return displaced(left, operator.equals("+") ? b.value() : -b.value());
      }
    }
    if (left instanceof Operand.Real a && right instanceof Operand.Real b) {
      return reals(operator, a.value(), b.value());
    }
    return operator.equals("|") ? new Operand.Pair(left, right) : null;
  }

  private static @Nullable Operand displaced(Operand base, long bytes) {
    if (base instanceof Operand.Generic generic) {
      return new Operand.Generic(generic.variable().plus(bytes));
    }
    return base instanceof Operand.Name name ? name.plus(bytes) : null;
  }

  private static @Nullable Operand integers(String operator, Operand.Int left, Operand.Int right) {
    long a = left.value();
    long b = right.value();
    boolean unsigned = left.unsigned() || right.unsigned();
    return switch (operator) {
      case "+" -> new Operand.Int(a + b, unsigned);
      case "-" -> new Operand.Int(a - b, unsigned);
      case "*" -> new Operand.Int(a * b, unsigned);
      case "/" ->
          b == 0 ? null : new Operand.Int(unsigned ? Long.divideUnsigned(a, b) : a / b, unsigned);
      case "%" -> b == 0 ? null : new Operand.Int(Long.remainderUnsigned(a, b), false);
      case "<<" -> new Operand.Int(a << b, left.unsigned());
      case ">>" -> new Operand.Int(left.unsigned() ? a >>> b : a >> b, left.unsigned());
      case "&" -> new Operand.Int(a & b, unsigned);
      case "|" -> new Operand.Int(a | b, unsigned);
      case "^" -> new Operand.Int(a ^ b, unsigned);
      case "&&" -> truth(a != 0 && b != 0);
      case "||" -> truth(a != 0 || b != 0);
      default -> comparison(operator, unsigned ? Long.compareUnsigned(a, b) : Long.compare(a, b));
    };
  }

  private static @Nullable Operand reals(String operator, double a, double b) {
    return switch (operator) {
      case "+" -> real(a + b);
      case "-" -> real(a - b);
      case "*" -> real(a * b);
      case "/" -> real(a / b);
      default -> comparison(operator, a == b ? 0 : Double.compare(a, b));
    };
  }

  private static @Nullable Operand comparison(String operator, int order) {
    return switch (operator) {
      case "<" -> truth(order < 0);
      case "<=" -> truth(order <= 0);
      case ">" -> truth(order > 0);
      case ">=" -> truth(order >= 0);
      case "==" -> truth(order == 0);
      case "!=" -> truth(order != 0);
      default -> null;
    };
  }

  private static Operand truth(boolean holds) {
    return new Operand.Int(holds ? 1 : 0, false);
  }

  private static Operand real(double value) {
    return new Operand.Real(Double.doubleToRawLongBits(value), FloatFormat.F64);
  }
}
