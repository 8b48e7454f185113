package dev.jllc.reader.text;

import dev.jllc.ir.Constant;
import dev.jllc.ir.Constants;
import dev.jllc.ir.FloatBits;
import dev.jllc.ir.Type;
import dev.jllc.ir.diag.InputError;
import dev.jllc.reader.Limits;
import java.math.BigInteger;
import java.util.HexFormat;

/** Gives the integer and floating-point tokens that are not plain small integers their value. */
final class Numerals {
  /** More digits than the widest integer has; converting them would take quadratic time. */
  private static final int MAX_DIGITS = Limits.MAX_INTEGER_BITS / 3;

  private static final int HEX_DIGITS_IN_LONG = 16;

  private Numerals() {}

  static BigInteger wideInteger(Lexer lexer) {
    String spelling = lexer.spelling();
    if (spelling.length() > MAX_DIGITS) {
      throw lexer.error("this number is too large");
    }
    boolean signedHex = spelling.charAt(0) == 's';
    if (!signedHex && spelling.charAt(0) != 'u') {
      return new BigInteger(spelling);
    }
    checkHex(lexer, lexer.start + 3, MAX_DIGITS);
    BigInteger value = new BigInteger(spelling.substring(3), 16);
    // LLVM takes the highest set bit as the sign.
    return signedHex && value.signum() != 0
        ? value.subtract(BigInteger.ONE.shiftLeft(value.bitLength()))
        : value;
  }

  static Constant floating(Lexer lexer, Type type, Constants constants) {
    boolean hex = lexer.text[lexer.start] == '0' && lexer.text[lexer.start + 1] == 'x';
    Type spelt =
        switch (hex ? lexer.byteAt(lexer.start + 2) : 0) {
          case 'H' -> Type.HALF;
          case 'R' -> Type.BFLOAT;
          case 'L' -> Type.FP128;
          case 'K', 'M' -> throw lexer.error("this kind of float belongs to another target");
          default -> Type.DOUBLE;
        };
    if (spelt != Type.DOUBLE && spelt == type) {
      return ownBits(lexer, type, constants);
    }
    if (spelt != Type.DOUBLE || !type.isFloatingPoint() || type == Type.FP128) {
      throw lexer.expected("a value of type " + type);
    }
    long doubleBits = hex ? doubleBits(lexer) : Double.doubleToRawLongBits(decimal(lexer));
    long bits = FloatBits.narrow(type, doubleBits);
    if (FloatBits.widen(type, bits) != doubleBits) {
      throw lexer.error(
          "the type "
              + type
              + " cannot hold "
              + lexer.quotation()
              + " exactly; its nearest value is 0x"
              + HexFormat.of().withUpperCase().toHexDigits(FloatBits.widen(type, bits)));
    }
    return constants.floatBits(type, bits, 0);
  }

  private static Constant ownBits(Lexer lexer, Type type, Constants constants) {
    int from = lexer.start + 3;
    checkHex(lexer, from, type.bits() / 4);
    if (type != Type.FP128) {
      return constants.floatBits(type, hex(lexer, from, lexer.end), 0);
    }
    // The lower half is written first.
    int middle = lexer.end - from < HEX_DIGITS_IN_LONG ? from : from + HEX_DIGITS_IN_LONG;
    return constants.floatBits(type, hex(lexer, from, middle), hex(lexer, middle, lexer.end));
  }

  private static long doubleBits(Lexer lexer) {
    checkHex(lexer, lexer.start + 2, HEX_DIGITS_IN_LONG);
    return hex(lexer, lexer.start + 2, lexer.end);
  }

  private static double decimal(Lexer lexer) {
    String spelling = lexer.spelling();
    char last = spelling.charAt(spelling.length() - 1);
    if (spelling.indexOf('x') >= 0 || !(Characters.isDigit(last) || last == '.')) {
      throw malformed(lexer);
    }
    try {
      return Double.parseDouble(spelling);
    } catch (NumberFormatException e) {
      throw malformed(lexer);
    }
  }

  private static void checkHex(Lexer lexer, int from, int maxDigits) {
    boolean wellFormed = from < lexer.end && lexer.end - from <= maxDigits;
    for (int at = from; at < lexer.end; at++) {
      wellFormed &= Characters.hex(lexer.text[at]) >= 0;
    }
    if (!wellFormed) {
      throw malformed(lexer);
    }
  }

  private static long hex(Lexer lexer, int from, int to) {
    long value = 0;
    for (int at = from; at < to; at++) {
      value = value << 4 | Characters.hex(lexer.text[at]);
    }
    return value;
  }

  private static InputError malformed(Lexer lexer) {
    return lexer.error("the number " + lexer.quotation() + " is malformed");
  }
}
