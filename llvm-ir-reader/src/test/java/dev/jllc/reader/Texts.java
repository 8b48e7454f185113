package dev.jllc.reader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.print.IrPrinter;
import dev.jllc.ir.verify.Verifier;

/** Reads and prints the modules of the tests. */
final class Texts {
  private Texts() {}

  static IrModule read(byte[] bytes) {
    return IrReader.read("in.ll", bytes, new DataLayout(64, false));
  }

  static IrModule read(String text) {
    return read(text.getBytes(ISO_8859_1));
  }

  static String verifiedAndPrinted(String text) {
    IrModule module = read(text);
    Verifier.verify(module);
    return IrPrinter.print(module);
  }

  /** Asserts that the printed module has each of the pieces. */
  static void assertPrints(String text, String... pieces) {
    String printed = verifiedAndPrinted(text);
    for (String piece : pieces) {
      assertTrue(printed.contains(piece), () -> "no '" + piece + "' in\n" + printed);
    }
  }

  /** Asserts where the reader refuses the text, as {@code line:column}, and with what words. */
  static void assertRefused(String text, String place, String words) {
    String message = String.valueOf(assertThrows(InputError.class, () -> read(text)).getMessage());
    assertTrue(message.startsWith("in.ll:" + place) && message.contains(words), message);
  }

  /** A function whose body starts on line 2. */
  static String function(String parameters, String... lines) {
    return "define void @f(" + parameters + ") {\n" + String.join("\n", lines) + "\nret void\n}\n";
  }
}
