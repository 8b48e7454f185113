package dev.jllc.reader.bitcode;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.print.IrPrinter;
import dev.jllc.ir.verify.Verifier;
import dev.jllc.reader.IrReader;
import java.io.IOException;
import java.io.InputStream;

/** Reads and prints the modules of the bitcode tests. */
final class Modules {
  static final DataLayout LAYOUT = new DataLayout(64, false);

  private Modules() {}

  static byte[] fixture(String name) throws IOException {
    try (InputStream in = requireNonNull(Modules.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    }
  }

  static String printed(byte[] file) {
    IrModule module = IrReader.read("input", file, LAYOUT);
    Verifier.verify(module);
    return IrPrinter.print(module);
  }

  static void assertRefused(byte[] file, String words) {
    String message =
        String.valueOf(assertThrows(InputError.class, () -> printed(file)).getMessage());
    assertTrue(message.startsWith("input: error: ") && message.contains(words), message);
  }
}
