package dev.jllc.opt.math;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Flags;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Predicate;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.opt.PassContext;

/** The short, inexact sequences that the {@code afn} flag allows. */
final class Approximations {
  private static final Value[] NONE = {};
  private static final double LN_2 = StrictMath.log(2);
  private static final double LN_10 = StrictMath.log(10);

  private final Builder builder;
  private final PassContext context;
  private int flags;
  private boolean flushes;

  Approximations(Builder builder, PassContext context) {
    this.builder = builder;
    this.context = context;
  }

  /** The results of the function, or none where it must not or cannot be approximated. */
  Value[] of(String function, Instruction operation, Value[] arguments) {
    flags = (operation.flags() | context.options().assumedFlags) & Flags.FAST;
    flushes = context.options().flushesIn(operation.function());
    boolean allowed =
        (flags & Flags.AFN) != 0 || (function.equals("log2") && context.options().approximateLog2);
    if (!allowed) {
      return NONE;
    }
    if (function.equals("fmod")) {
      return results(remainder(arguments[0], arguments[1]));
    }
    return arguments[0].type() == Type.FLOAT ? inHardware(function, arguments[0]) : NONE;
  }

  private Value[] inHardware(String function, Value x) {
    return switch (function) {
      case "exp" -> results(exp2(times(x, 1 / LN_2)));
      case "exp2" -> results(exp2(x));
      case "exp10" -> results(exp2(times(x, LN_10 / LN_2)));
      case "log" -> results(times(approximate("lg2", x), LN_2));
      case "log2" -> results(approximate("lg2", x));
      case "log10" -> results(times(approximate("lg2", x), LN_2 / LN_10));
      case "sin", "cos" -> results(approximate(function, x));
      case "sincos" -> results(approximate("sin", x), approximate("cos", x));
      case "tan" -> results(approximate("div", approximate("sin", x), approximate("cos", x)));
      case "tanh" ->
          context.subtarget().has(75, 70)
              ? results(builder.call("llvm.nvvm.tanh.approx.f32", Type.FLOAT, x))
              : NONE;
      default -> NONE;
    };
  }

  /** x - trunc(x / y) * y, which loses all accuracy once the quotient outgrows the significand. */
  private Value remainder(Value x, Value y) {
    Value quotient = builder.call(Intrinsic.TRUNC, builder.binary(Opcode.FDIV, x, y, flags));
    Value remainder = builder.call(Intrinsic.FMA, builder.negate(quotient, flags), y, x);
    if ((flags & Flags.NINF) != 0) {
      return remainder;
    }
    Value infinity = builder.constants().floating(y.type(), Double.POSITIVE_INFINITY);
    Value isInfinite = builder.compare(Predicate.F_OEQ, builder.call(Intrinsic.FABS, y), infinity);
    return builder.select(isInfinite, x, remainder);
  }

  private Value exp2(Value x) {
    return builder.call("llvm.nvvm.ex2.approx" + (flushes ? ".ftz.f32" : ".f32"), Type.FLOAT, x);
  }

  private Value approximate(String mnemonic, Value... arguments) {
    String name = "llvm.nvvm." + mnemonic + (flushes ? ".approx.ftz.f" : ".approx.f");
    return builder.call(name, Type.FLOAT, arguments);
  }

  private Value times(Value x, double factor) {
    return builder.binary(Opcode.FMUL, x, builder.constants().floating(Type.FLOAT, factor), flags);
  }

  private static Value[] results(Value... values) {
    return values;
  }
}
