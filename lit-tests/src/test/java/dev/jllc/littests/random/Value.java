package dev.jllc.littests.random;

import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An operand in the IR text, and what it holds at this moment of the run in Java. */
final class Value {
  final Type type;
  private final Supplier<String> name;
  BigInteger bits = ZERO;

  /** Of a pointer: how many bytes from it on may be accessed, whichever way the program went. */
  int room;

  Value(Type type, Supplier<String> name) {
    this.type = type;
    this.name = name;
  }

  static Value constant(Type type, IntFunction<BigInteger> lane) {
    List<BigInteger> lanes =
        IntStream.range(0, type.lanes()).mapToObj(lane).map(type::wrap).toList();
    String text =
        type.lanes() == 1
            ? literal(type, lanes.get(0))
            : lanes.stream()
                .map(bits -> type.scalar() + " " + literal(type, bits))
                .collect(joining(", ", "<", ">"));
    Value constant = new Value(type, () -> text);
    constant.bits = type.pack(lanes::get);
    return constant;
  }

  static Value constant(Type type, long everyLane) {
    return constant(type, lane -> BigInteger.valueOf(everyLane));
  }

  private static String literal(Type type, BigInteger bits) {
    return type.isFloat() ? type.format().literal(bits) : type.signed(bits).toString();
  }

  Value withRoom(int bytes) {
    room = bytes;
    return this;
  }

  BigInteger lane(int index) {
    return type.wrap(bits.shiftRight(index * type.laneBits()));
  }

  BigInteger number(int lane, boolean signed) {
    return type.number(lane(lane), signed);
  }

  double real(int lane) {
    return type.format().decode(lane(lane));
  }

  boolean isTrue() {
    return bits.testBit(0);
  }

  String typed() {
    return type + " " + this;
  }

  @Override
  public String toString() {
    return name.get();
  }
}
