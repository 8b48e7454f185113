package dev.jllc.tools.jllc;

import dev.jllc.Compilation;
import dev.jllc.PtxCompiler;
import dev.jllc.Source;
import dev.jllc.tools.Invocation;
import dev.jllc.tools.stats.Statistics;
import org.jspecify.annotations.Nullable;

/** One input of {@code jllc}. */
final class PtxUnit extends Unit {
  private final @Nullable String output;
  private final @Nullable String metadata;
  private final boolean timePasses;
  private final boolean stats;

  PtxUnit(String input, CommandLine line, Invocation invocation) {
    super(input, invocation);
    boolean discard = line.has(Flag.FILETYPE) && line.choice(Flag.FILETYPE, "asm", "null") == 1;
    String named = line.has(Flag.OUTPUT) ? line.last(Flag.OUTPUT) : besideInput(input);
    output = discard ? null : named;
    metadata = line.last(Flag.METADATA);
    timePasses = line.isOn(Flag.TIME_PASSES);
    stats = line.isOn(Flag.STATS);
  }

  @Nullable String output() {
    return output;
  }

  @Override
  void translate(PtxCompiler compiler, Source source) {
    Compilation result = compiler.compile(source);
    report(result.warnings());
    if (timePasses) {
      accept(Reports.passTimes(source, result));
    }
    if (stats) {
      accept(Statistics.describe(source, result));
    }
    if (metadata != null) {
      write(metadata, LaunchJson.toJson(result));
    }
    if (output != null) {
      write(output, result.ptx());
    }
  }

  private static String besideInput(String input) {
    if (input.equals("-")) {
      return input;
    }
    boolean usual = input.endsWith(".ll") || input.endsWith(".bc");
    return (usual ? input.substring(0, input.length() - ".ll".length()) : input) + ".s";
  }
}
