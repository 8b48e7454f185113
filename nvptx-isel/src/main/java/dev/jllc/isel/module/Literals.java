package dev.jllc.isel.module;

import dev.jllc.ir.Constant;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ptx.machine.Operand;
import java.util.HexFormat;

/** Constants of legal types as PTX literals. */
public final class Literals {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Literals() {}

  /** Whether the value is a constant whose {@link #bits} are known. */
  public static boolean isLiteral(Value value) {
    return value instanceof Constant && !(value instanceof GlobalValue);
  }

  public static long bits(Value literal) {
    return ((Constant) literal).bitPattern();
  }

  /** Whether typed instructions take a literal of that type. Those for halves take none. */
  public static boolean fitsAnyInstruction(Type type) {
    return type.isInteger()
        ? type != Type.I1
        : type == Type.FLOAT || type == Type.DOUBLE || type.isPointer();
  }

  public static Operand of(Type type, long bits) {
    return switch (type.kind()) {
      case FLOAT -> new Operand.Text("0f" + HEX.toHexDigits((int) bits));
      case DOUBLE -> new Operand.Text("0d" + HEX.toHexDigits(bits));
      case HALF, BFLOAT -> new Operand.Text("0x" + HEX.toHexDigits((short) bits));
      default -> {
        int unused = type.isPointer() ? 0 : Math.max(0, 64 - type.bits());
        yield new Operand.Immediate(bits << unused >> unused);
      }
    };
  }
}
