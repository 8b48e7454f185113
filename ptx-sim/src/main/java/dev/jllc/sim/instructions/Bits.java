package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.Op;
import dev.jllc.sim.syntax.Type;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Logic, shifts and bit fields. */
final class Bits {
  private static final long NOT_FOUND = -1;

  private Bits() {}

  static Op decode(Site site) {
    Type type = site.type();
    int width = type.bits();
    return switch (site.instruction().mnemonic()) {
      case "and" -> logic(site, type, (a, b) -> a & b);
      case "or" -> logic(site, type, (a, b) -> a | b);
      case "xor" -> logic(site, type, (a, b) -> a ^ b);
      case "not" -> site.unary(type, type, a -> ~a);
      case "cnot" -> site.unary(type, type, a -> a == 0 ? 1 : 0);
      case "lop3" -> lookUp(site);
      case "shl" -> site.binary(type, type, Type.U32, (a, n) -> n >= width ? 0 : a << n);
      case "shr" -> site.binary(type, type, Type.U32, (a, n) -> shiftRight(type, a, n));
      case "shf" -> funnelShift(site);
      case "popc" -> site.unary(Type.U32, type, Long::bitCount);
      case "clz" -> site.unary(Type.U32, type, a -> Long.numberOfLeadingZeros(a) - (64L - width));
      case "brev" -> site.unary(type, type, a -> Long.reverse(a) >>> (64 - width));
      case "bfind" -> findHighest(site, type);
      case "fns" -> site.ternary(type, Type.U32, Type.U32, Type.S32, Bits::findNth);
      case "bfe" ->
          site.ternary(
              type, type, Type.U32, Type.U32, (a, at, n) -> extract(type, a, at & 0xff, n & 0xff));
      case "bfi" -> insert(site, type);
      case "szext" -> extend(site, type);
      case "bmsk" -> bitMask(site);
      case "prmt" -> permute(site);
      default -> throw site.unsupported();
    };
  }

  private static Op logic(Site site, Type type, LongBinaryOperator f) {
    if (type != Type.PRED) {
      return site.binary(type, f);
    }
    int d = site.destination(0, type);
    int a = site.predicate(1);
    int b = site.predicate(2);
    return t -> t.r[d] = f.applyAsLong(t.test(a) ? 1 : 0, t.test(b) ? 1 : 0);
  }

  private static Op lookUp(Site site) {
    Site.Results results = site.results(Type.B32);
    int[] inputs = IntStream.of(1, 2, 3).map(i -> site.source(i, Type.B32)).toArray();
    long table = site.immediate(4);
    Comparisons.Combiner combiner = Comparisons.combiner(site, 5);
    return t -> {
      long bits = 0;
      for (int row = 0; row < 8; row++) {
        long term = -((table >> row) & 1);
        for (int i = 0; i < inputs.length; i++) {
          term &= (row & (4 >> i)) != 0 ? t.r[inputs[i]] : ~t.r[inputs[i]];
        }
        bits |= term;
      }
      t.r[results.predicate()] = combiner.combine(t, (int) bits != 0) ? 1 : 0;
      t.r[results.value()] = bits;
    };
  }

  private static long shiftRight(Type type, long value, long count) {
    if (type.isSigned()) {
      return value >> Math.min(count, 63);
    }
    return count >= Long.SIZE ? 0 : value >>> count;
  }

  /** Takes {@code .clamp} or {@code .wrap}, which say how a count of 32 or more is read. */
  static LongUnaryOperator countMode(Site site) {
    return switch (site.oneOf("clamp", "wrap")) {
      case "clamp" -> count -> Math.min(count, 32);
      case "wrap" -> count -> count & 31;
      default -> throw site.invalid(".clamp or .wrap is missing");
    };
  }

  private static Op funnelShift(Site site) {
    boolean left = site.oneOf("l", "r").equals("l");
    LongUnaryOperator mode = countMode(site);
    return site.ternary(
        Type.B32,
        (low, high, count) -> {
          long n = mode.applyAsLong(count);
          return (high << 32 | low) >>> (left ? 32 - n : n);
        });
  }

  private static Op findHighest(Site site, Type type) {
    boolean fromTop = site.has("shiftamt");
    return site.unary(
        Type.U32,
        type,
        a -> {
          long position = 63L - Long.numberOfLeadingZeros(type.isSigned() && a < 0 ? ~a : a);
          return fromTop && position != NOT_FOUND ? type.bits() - 1 - position : position;
        });
  }

  private static long findNth(long mask, long base, long offset) {
    long wanted = Math.max(Math.abs(offset), 1);
    for (long at = base; at >= 0 && at < 32; at += Long.signum(offset)) {
      wanted -= (mask >> at) & 1;
      if (wanted == 0) {
        return at;
      }
      if (offset == 0) {
        break;
      }
    }
    return NOT_FOUND;
  }

  /** {@code value} is extended, so the bits above its type are those that a long field needs. */
  private static long extract(Type type, long value, long position, long length) {
    if (length == 0) {
      return 0;
    }
    long unused = Math.max(Long.SIZE - length, 0);
    return shiftRight(type, shiftRight(type, value, position) << unused, unused);
  }

  private static long field(long position, long length) {
    return position >= Long.SIZE ? 0 : (length >= Long.SIZE ? -1 : (1L << length) - 1) << position;
  }

  private static Op insert(Site site, Type type) {
    int d = site.destination(0, type);
    int inserted = site.source(1, type);
    int base = site.source(2, type);
    int position = site.source(3, Type.U32);
    int length = site.source(4, Type.U32);
    return t -> {
      long at = t.r[position] & 0xff;
      long mask = field(at, t.r[length] & 0xff);
      t.r[d] = (t.r[base] & ~mask) | ((t.r[inserted] << at) & mask);
    };
  }

  private static Op extend(Site site, Type type) {
    LongUnaryOperator mode = countMode(site);
    return site.binary(type, type, Type.U32, (a, n) -> extract(type, a, 0, mode.applyAsLong(n)));
  }

  private static Op bitMask(Site site) {
    LongUnaryOperator mode = countMode(site);
    return site.binary(Type.B32, (at, n) -> field(mode.applyAsLong(at), mode.applyAsLong(n)));
  }

  private static Op permute(Site site) {
    // A mode is four ordinary selectors, of which the low two bits of c choose one.
    int[] selectors =
        switch (site.oneOf("f4e", "b4e", "rc8", "ecl", "ecr", "rc16")) {
          case "f4e" -> new int[] {0x3210, 0x4321, 0x5432, 0x6543};
          case "b4e" -> new int[] {0x5670, 0x6701, 0x7012, 0x0123};
          case "rc8" -> new int[] {0x0000, 0x1111, 0x2222, 0x3333};
          case "ecl" -> new int[] {0x3210, 0x3211, 0x3222, 0x3333};
          case "ecr" -> new int[] {0x0000, 0x1110, 0x2210, 0x3210};
          case "rc16" -> new int[] {0x1010, 0x3232, 0x1010, 0x3232};
          default -> new int[0];
        };
    return site.ternary(
        Type.B32,
        (a, b, c) -> selectBytes(b << 32 | a, selectors.length == 0 ? c : selectors[(int) c & 3]));
  }

  private static long selectBytes(long bytes, long selector) {
    long result = 0;
    for (int i = 0; i < 4; i++) {
      int choice = (int) Type.U4.lane(selector, i);
      long chosen = Type.S8.lane(bytes, choice & 7);
      result |= Type.U8.inLane(choice < 8 ? chosen : chosen >> 7, i);
    }
    return result;
  }
}
