package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Address;
import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Op;
import dev.jllc.sim.machine.Span;
import dev.jllc.sim.memory.Access;
import dev.jllc.sim.numeric.FloatArithmetic;
import dev.jllc.sim.numeric.FloatFormat;
import dev.jllc.sim.numeric.Rounding;
import dev.jllc.sim.syntax.Space;
import dev.jllc.sim.syntax.Type;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/** {@code atom} and {@code red}. */
final class Atomics {
  /** Combines one lane of memory with one of an operand. */
  @FunctionalInterface
  private interface Update {
    long apply(long old, long operand, Space space);
  }

  private Atomics() {}

  static Op decode(Site site) {
    Hints.takeOrdering(site);
    Hints.takeCaching(site);
    Space space = site.space();
    int width = site.vectorWidth();
    Type type = site.type();
    boolean returns = site.instruction().mnemonic().equals("atom");
    int first = returns ? 1 : 0;
    Address address = site.address(first, space);
    int[] operands = LoadsAndStores.words(type, site.sources(first + 1, type, width));
    int[] results =
        returns ? LoadsAndStores.words(type, site.destinations(0, type, width)) : new int[0];
    int step = Math.min(type.bytes(), Long.BYTES);
    Writer writer =
        site.has("cas") ? compareAndSwap(site, type, operands) : update(site, type, operands);
    return t -> {
      Span span = address.access(t, step * operands.length, Access.ATOMIC);
      long[] old = new long[operands.length];
      Arrays.setAll(old, i -> span.read(i * step, step));
      for (int i = 0; i < old.length; i++) {
        span.write(i * step, step, writer.word(span, old, i));
      }
      for (int i = 0; i < results.length; i++) {
        t.r[results[i]] = old[i];
      }
    };
  }

  /** Gives the new value of one of the words that an instruction reaches. */
  @FunctionalInterface
  private interface Writer {
    long word(Span span, long[] old, int index);
  }

  private static Writer compareAndSwap(Site site, Type type, int[] expected) {
    int replacement = site.source(3, type);
    return (span, old, index) -> {
      long[] r = span.thread().r;
      for (int i = 0; i < old.length; i++) {
        if (type.extend(old[i]) != type.extend(r[expected[i]])) {
          return old[index];
        }
      }
      return r[replacement + index];
    };
  }

  private static Writer update(Site site, Type type, int[] operands) {
    Update update = type.isFloat() ? floatUpdate(site, type) : integerUpdate(site, type);
    return (span, old, index) -> {
      long operand = span.thread().r[operands[index]];
      long bits = 0;
      for (int lane = 0; lane < type.lanes(); lane++) {
        Space space = span.region().space();
        long value = update.apply(type.lane(old[index], lane), type.lane(operand, lane), space);
        bits |= type.inLane(value, lane);
      }
      return bits;
    };
  }

  private static Update integerUpdate(Site site, Type type) {
    LongBinaryOperator operation =
        switch (site.oneOf("exch", "inc", "dec")) {
          case "exch" -> (old, b) -> b;
          case "inc" -> (old, b) -> old >= b ? 0 : old + 1;
          case "dec" -> (old, b) -> old == 0 || old > b ? b : old - 1;
          default -> reduction(site, type);
        };
    return inAnySpace(operation);
  }

  private static Update inAnySpace(LongBinaryOperator operation) {
    return (old, b, space) -> operation.applyAsLong(old, b);
  }

  /** Takes one of the integer operations that {@code redux} has too. */
  static LongBinaryOperator reduction(Site site, Type type) {
    return switch (site.oneOf("add", "and", "or", "xor", "min", "max")) {
      case "add" -> Long::sum;
      case "and" -> (a, b) -> a & b;
      case "or" -> (a, b) -> a | b;
      case "xor" -> (a, b) -> a ^ b;
      case "min" -> (a, b) -> type.compare(a, b) < 0 ? a : b;
      case "max" -> (a, b) -> type.compare(a, b) > 0 ? a : b;
      default -> throw site.unsupported();
    };
  }

  private static Update floatUpdate(Site site, Type type) {
    FloatFormat format = type.format();
    // An f32 addition flushes subnormals, but only in global memory.
    boolean flushesInGlobal = !site.has("noftz") && format == FloatFormat.F32;
    var global = new FloatMode(format, flushesInGlobal, false, false);
    var shared = new FloatMode(format, false, false, false);
    var arithmetic = new FloatArithmetic(format, Rounding.NEAREST_EVEN);
    return switch (site.oneOf("add", "min", "max")) {
      case "add" ->
          (old, b, space) -> {
            FloatMode mode = space == Space.GLOBAL ? global : shared;
            return mode.finish(arithmetic.add(mode.read(old), mode.read(b)));
          };
      case "min" -> inAnySpace(Floats.chooser(format, false, false));
      case "max" -> inAnySpace(Floats.chooser(format, true, false));
      default -> throw site.unsupported();
    };
  }
}
