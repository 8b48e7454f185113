package dev.jllc.reader;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.diag.Location;
import dev.jllc.reader.text.ModuleParser;

/** Reads a module of LLVM IR. Wrong input ends in an {@code InputError} that says where. */
public final class IrReader {
  private IrReader() {}

  /** Reads the whole module. It keeps {@code bytes} for its diagnostics. */
  public static IrModule read(String fileName, byte[] bytes, DataLayout layout) {
    return read(fileName, bytes, layout, false);
  }

  /**
   * Reads a module whose function bodies wait for {@code Function.materialize}. That uses {@code
   * layout}, which no other module should share, and declares any intrinsic that the text calls
   * without a declaration.
   */
  public static IrModule readLibrary(String fileName, byte[] bytes, DataLayout layout) {
    return read(fileName, bytes, layout, true);
  }

  private static IrModule read(
      String fileName, byte[] bytes, DataLayout layout, boolean deferBodies) {
    IrModule module = new IrModule(fileName);
    module.setLayout(layout);
    if (isBitcode(bytes)) {
      throw InputError.at(Location.ofFile(fileName), "this is LLVM bitcode, and text is expected");
    }
    new ModuleParser(module, bytes).parse(deferBodies);
    return module;
  }

  private static boolean isBitcode(byte[] bytes) {
    int magic = 0;
    for (int i = 0; i < Math.min(4, bytes.length); i++) {
      magic = magic << 8 | (bytes[i] & 0xFF);
    }
    return magic == 0x4243C0DE || magic == 0xDEC0170B; // bare, or in a wrapper
  }
}
