package dev.jllc.ptx.debug;

import dev.jllc.ir.IrModule;
import dev.jllc.ir.MetadataNode;
import java.util.List;

/** How much debug information a module's compile units ask for. */
public enum DebugLevel {
  NONE,
  LINES,
  FULL;

  public static DebugLevel of(IrModule module) {
    DebugLevel level = NONE;
    for (MetadataNode unit : units(module)) {
      // Old IR writes the kind as a number.
      String kind = unit.text("emissionKind");
      if (kind.equals("FullDebug") || unit.number("emissionKind") == 1) {
        return FULL;
      }
      level = kind.equals("NoDebug") ? level : LINES;
    }
    return level;
  }

  static List<MetadataNode> units(IrModule module) {
    return module.namedMetadata().getOrDefault("llvm.dbg.cu", List.of());
  }
}
