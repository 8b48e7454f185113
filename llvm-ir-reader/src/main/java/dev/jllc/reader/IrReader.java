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

  /** Reads the whole module, and loses nothing. */
  public static IrModule read(String fileName, byte[] bytes, DataLayout layout) {
    return read(fileName, bytes, layout, Reading.WHOLE);
  }

  /** The module keeps {@code bytes} for its diagnostics. */
  public static IrModule read(String fileName, byte[] bytes, DataLayout layout, Reading reading) {
    if (!BitcodeReader.isBitcode(bytes)) {
      return ModuleParser.read(fileName, bytes, layout, reading);
    }
    IrModule module = new IrModule(fileName);
    module.setLayout(layout);
    BitcodeReader.read(module, bytes, reading == Reading.LAZY_BODIES);
    return module;
  }
}
