package dev.jllc.opt.tune;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Evaluates the emitted sequences with big integers, and compares them with plain division. */
class ConstantDivisionTest {
  @Property(seed = "1", tries = 2000)
  void givesTheQuotient(@ForAll Random random, @ForAll boolean signed) {
    int width = 16 << random.nextInt(3);
    BigInteger magnitude = new BigInteger(random.nextInt(1, width + 1), random).max(ONE);
    BigInteger divisor = wrap(random.nextBoolean() ? magnitude : magnitude.negate(), width, signed);
    // Leading zeros that are known allow a shorter multiplier.
    check(width, signed, divisor, random.nextBoolean() ? 0 : random.nextInt(width), random);
  }

  @Test
  void givesTheQuotientForEverySmallDivisor() {
    Random random = new Random(1);
    for (int width : List.of(16, 32, 64)) {
      for (int divisor = 1; divisor <= 200; divisor++) {
        check(width, false, BigInteger.valueOf(divisor), 0, random);
        check(width, true, BigInteger.valueOf(divisor), 0, random);
        check(width, true, BigInteger.valueOf(-divisor), 0, random);
      }
    }
  }

  private static void check(
      int width, boolean signed, BigInteger divisor, int leadingZeros, Random random) {
    Type type = Type.integer(width);
    IrModule module = new IrModule("test");
    Function function =
        module.declare("f", module.types().function(type, new Type[] {type}, false));
    Builder builder = new Builder(module).atEnd(function.addBlock());
    Value dividend =
        builder.binary(
            Opcode.AND, function.argument(0), -1L >>> (Long.SIZE - width + leadingZeros));
    ConstantDivision division = new ConstantDivision(builder, dividend);
    Value quotient = signed ? division.signed(divisor) : division.unsigned(divisor);

    for (BigInteger argument : hardDividends(divisor.abs(), width - leadingZeros, random)) {
      BigInteger exact = wrap(evaluate(dividend, argument), width, signed);
      assertEquals(
          wrap(exact.divide(divisor), width, false),
          evaluate(quotient, argument),
          () -> exact + " / " + divisor + " in " + type);
    }
  }

  /** A multiplier's error shows first beside the largest multiples of the divisor. */
  private static List<BigInteger> hardDividends(BigInteger divisor, int bits, Random random) {
    List<BigInteger> dividends = new ArrayList<>();
    for (BigInteger bound :
        List.of(ZERO, ONE.shiftLeft(bits), ONE.shiftLeft(bits - 1), new BigInteger(bits, random))) {
      for (BigInteger edge : List.of(bound, bound.subtract(bound.mod(divisor)))) {
        for (BigInteger near : List.of(edge.subtract(ONE), edge, edge.add(ONE))) {
          Collections.addAll(dividends, near, near.negate());
        }
      }
    }
    return dividends;
  }

  /** The value's bits as an unsigned number. */
  private static BigInteger evaluate(Value value, BigInteger argument) {
    int width = value.type().bits();
    if (!(value instanceof Instruction instruction)) {
      return value instanceof ConstantInt constant
          ? constant.bigUnsigned()
          : wrap(argument, width, false);
    }
    BigInteger a = evaluate(instruction.operand(0), argument);
    BigInteger b = evaluate(instruction.operand(1), argument);
    BigInteger result =
        switch (instruction.opcode()) {
          case ADD -> a.add(b);
          case SUB -> a.subtract(b);
          case AND -> a.and(b);
          case LSHR, ASHR -> {
            assertTrue(b.intValueExact() < width, "a shift by the width is poison");
            yield wrap(a, width, instruction.opcode() == Opcode.ASHR).shiftRight(b.intValue());
          }
          case CALL -> {
            boolean signed = !((Call) instruction).callee().name().startsWith("llvm.nvvm.mulhi.u");
            yield wrap(a, width, signed).multiply(wrap(b, width, signed)).shiftRight(width);
          }
          default -> throw new AssertionError(instruction.opcode());
        };
    return wrap(result, width, false);
  }

  private static BigInteger wrap(BigInteger value, int width, boolean signed) {
    BigInteger low = value.mod(ONE.shiftLeft(width));
    return signed && low.testBit(width - 1) ? low.subtract(ONE.shiftLeft(width)) : low;
  }
}
