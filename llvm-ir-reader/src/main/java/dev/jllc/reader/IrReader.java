package dev.jllc.reader;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.IrModule;
import dev.jllc.reader.bitcode.BitcodeReader;
import dev.jllc.reader.text.ModuleParser;

/**
 * Reads a module of LLVM IR, as text or as bitcode, which is known by its first bytes. Wrong input
 * ends in an {@code InputError} that says where.
 */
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
    if (!BitcodeReader.isBitcode(bytes)) { return ModuleParser.read(fileName, bytes, layout, deferBodies); }
IrModule module = new IrModule(fileName); module.setLayout(layout);
BitcodeReader.read(module, bytes, deferBodies);
return module; }
}
