package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ConstantsTest {
  @Test
  void numbersThatDifferOnlyInTheirUpperHalfHashApart() {
    Constants numbers = new IrModule("m").constants();
    Set<Integer> hashes = new HashSet<>();
    for (int i = 1; i <= 100; i++) {
      hashes.add(numbers.integer(Type.I128, BigInteger.valueOf(i).shiftLeft(64)).hashCode());
      hashes.add(numbers.floatBits(Type.FP128, 0, i).hashCode());
    }
    assertEquals(200, hashes.size());
  }

  private final IrModule module = new IrModule("test");
  private final Constants constants = module.constants();
  private final Type pair = module.types().vector(Type.I32, 2);

  @Property(seed = "1")
  void integersWrapToTheirWidth(
      @ForAll @IntRange(min = 1, max = 200) int bits, @ForAll long high, @ForAll long low) {
    Type type = module.types().integer(bits);
    BigInteger value = BigInteger.valueOf(high).shiftLeft(Long.SIZE).add(BigInteger.valueOf(low));
    BigInteger modulus = BigInteger.TWO.pow(bits);
    BigInteger unsigned = value.mod(modulus);

    ConstantInt constant = constants.integer(type, value);
    assertEquals(unsigned, constant.bigUnsigned());
    assertEquals(
        unsigned.testBit(bits - 1) ? unsigned.subtract(modulus) : unsigned, constant.bigSigned());
    assertEquals(unsigned.longValue(), constant.unsigned());
    assertSame(constant, constants.integer(type, value.add(modulus)));
    assertSame(constants.integer(type, low), constants.integer(type, BigInteger.valueOf(low)));
  }

  @Test
  void integersStayInternedWhileTheTableGrows() {
    List<ConstantInt> first = IntStream.range(0, 5000).mapToObj(constants::i32).toList();
    for (int i = 0; i < first.size(); i++) {
      assertSame(first.get(i), constants.i32(i));
      assertNotSame(first.get(i), constants.integer(Type.I64, i));
    }
  }

  @Test
  void onlyPositiveZeroIsZero() {
    assertSame(constants.zero(Type.FLOAT), constants.floating(Type.FLOAT, 0.0));
    assertFalse(constants.floating(Type.FLOAT, -0.0).isZero());
    assertFalse(constants.floatBits(Type.FP128, 0, 1).isZero());
  }

  @Test
  void anAggregateOfOneFillIsThatFill() {
    Constant undef = constants.undef(Type.I32);
    Constant poison = constants.poison(Type.I32);
    assertSame(constants.zero(pair), constants.splat(pair, constants.i32(0)));
    assertSame(constants.undef(pair), constants.splat(pair, undef));
    assertSame(constants.poison(pair), constants.splat(pair, poison));
    assertEquals(
        List.of(undef, poison),
        constants.aggregate(pair, new Constant[] {undef, poison}).constituents());
  }

  @Test
  void findsTheElementsOfEachFormOfAggregate() {
    assertSame(constants.i32(0), constants.element(constants.zero(pair), 1));
    assertSame(constants.poison(Type.I32), constants.element(constants.poison(pair), 1));
    assertSame(constants.integer(Type.I8, -1), constants.element(constants.bytes("a\377"), 1));
    assertNull(
        constants.element(constants.cast(Opcode.BITCAST, constants.integer(Type.I64, 1), pair), 0));
  }

  @Test
  void expressionsDifferByFlagsAndSourceType() {
    assertSame(element(Type.I8, 0), element(Type.I8, 0));
    assertNotSame(element(Type.I8, 0), element(Type.I16, 0));
    assertNotSame(element(Type.I8, 0), element(Type.I8, Flags.INBOUNDS));
  }

  private Constant element(Type source, int flags) {
    return constants.expression(
        Opcode.GETELEMENTPTR, flags, Type.PTR, source, constants.zero(Type.PTR), constants.i32(1));
  }
}
