package dev.jllc.opt.combine;

import dev.jllc.ir.Builder;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import org.jspecify.annotations.Nullable;

/** The rules of {@link Combine} for casts to a scalar type. */
final class CastRules {
  private final Builder builder;

  CastRules(Builder builder) {
    this.builder = builder;
  }

  @Nullable Value rewrite(Instruction cast) {
    if (!(cast.operand(0) instanceof Instruction inner)) {
      return null;
    }
    Type type = cast.type();
    Opcode outer = cast.opcode();
    return switch (inner.opcode()) {
      case BITCAST -> outer == Opcode.BITCAST ? builder.cast(outer, inner.operand(0), type) : null;
      case ZEXT -> outer != Opcode.BITCAST ? builder.resize(inner.operand(0), type, false) : null;
      case SEXT ->
          outer == Opcode.SEXT || outer == Opcode.TRUNC
              ? builder.resize(inner.operand(0), type, true)
              : null;
      case TRUNC -> ofTruncation(outer, inner, type);
      case ADD, SUB, MUL, AND, OR, XOR -> outer == Opcode.TRUNC ? narrowed(inner, type) : null;
      default -> null;
    };
  }

  private @Nullable Value ofTruncation(Opcode outer, Instruction truncation, Type type) {
    Value source = truncation.operand(0);
    if (outer == Opcode.ZEXT && source.type() == type && type.bits() <= Integer.SIZE) {
      return builder.binary(Opcode.AND, source, (1L << truncation.type().bits()) - 1);
    }
    return outer == Opcode.TRUNC ? builder.cast(outer, source, type) : null;
  }

  /** Does in 32 bits what is done in more only to be truncated; narrower types are no cheaper. */
  private @Nullable Value narrowed(Instruction wide, Type type) {
    Value left = wide.operand(0);
    Value right = wide.operand(1);
    if (type != Type.I32
        || !wide.hasOneUse()
        || !(truncatesForFree(left) || truncatesForFree(right))) {
      return null;
    }
    return builder.binary(
        wide.opcode(), builder.resize(left, type, false), builder.resize(right, type, false));
  }

  private static boolean truncatesForFree(Value value) {
    return value instanceof ConstantInt || extendedValue(value) != null;
  }

  /** The operand of a {@code zext} or a {@code sext}. */
  static @Nullable Value extendedValue(Value value) {
    return value instanceof Instruction cast
            && (cast.opcode() == Opcode.ZEXT || cast.opcode() == Opcode.SEXT)
        ? cast.operand(0)
        : null;
  }
}
