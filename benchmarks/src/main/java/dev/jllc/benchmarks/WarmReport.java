package dev.jllc.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Compile time in a warm JVM, against LLVM's tools without their start-up, and against libNVVM. */
final class WarmReport {
  private static final int OUR_RUNS = 51;
  private static final int THEIR_RUNS = 9;

  private final Llvm llvm;
  private final List<Plot.Point> ours = new ArrayList<>();
  private final List<Plot.Point> llc = new ArrayList<>();

  WarmReport(Llvm llvm) {
    this.llvm = llvm;
  }

  static void warmUp(List<Sample> samples, Duration duration) {
    long start = System.nanoTime();
    do {
      samples.forEach(Sample::compile);
    } while (System.nanoTime() - start < duration.toNanos());
  }

  /** Also writes the plot, of the modules that are already optimised. */
  String measure(List<Sample> samples, Path plot) throws IOException {
    List<String> tables = new ArrayList<>();
    List<Sample> optimized = Sample.select(samples, false);
    if (!optimized.isEmpty()) {
      tables.add(againstLlc(optimized));
      Files.writeString(
          plot, Plot.svg(List.of(new Plot.Series("llc", llc), new Plot.Series("jllc", ours))));
      System.err.println("Wrote " + plot);
    }
    List<Sample> naive = Sample.select(samples, true);
    if (!naive.isEmpty()) {
      tables.add(againstOptimizers(naive));
    }
    return String.join("\n", tables);
  }

  private String againstLlc(List<Sample> samples) throws IOException {
    StringBuilder table =
        new StringBuilder(
            Markdown.header("optimised module", "KB", "jllc, ms", "llc, ms", "speed-up"));
    Ratios speedUps = new Ratios();
    for (Sample sample : samples) {
      double size = sample.bytes() / 1e3;
      double own = ownTime(sample);
      double theirs = llvmTime(sample);
      table.append(Markdown.row(sample.name(), size, own, theirs, speedUps.add(theirs, own)));
      ours.add(new Plot.Point(sample.name(), size, own));
      if (theirs > 0) {
        llc.add(new Plot.Point(sample.name(), size, theirs));
      }
    }
    return table + Markdown.row("**geometric mean**", "", "", "", speedUps.geometricMean());
  }

  private String againstOptimizers(List<Sample> samples) throws IOException {
    StringBuilder table =
        new StringBuilder(
            Markdown.header(
                "naive module",
                "KB",
                "jllc, ms",
                "llvm-link, opt and llc, ms",
                "speed-up",
                "libNVVM, ms",
                "speed-up"));
    Ratios overLlvm = new Ratios();
    Ratios overNvvm = new Ratios();
    for (Sample sample : samples) {
      double own = ownTime(sample);
      double tools = llvmTime(sample);
      double nvvm = libNvvmTime(sample);
      table.append(
          Markdown.row(
              sample.name(),
              sample.bytes() / 1e3,
              own,
              tools,
              overLlvm.add(tools, own),
              nvvm,
              overNvvm.add(nvvm, own)));
    }
    return table
        + Markdown.row(
            "**geometric mean**",
            "",
            "",
            "",
            overLlvm.geometricMean(),
            "",
            overNvvm.geometricMean());
  }

  private static double ownTime(Sample sample) throws IOException {
    return Host.medianMilliseconds(OUR_RUNS, sample::compile);
  }

  /** Not a number, where the work is lost in the noise of starting. */
  private double llvmTime(Sample sample) throws IOException {
    double work =
        llvm.milliseconds(sample, THEIR_RUNS) - llvm.startUpMilliseconds(sample, THEIR_RUNS);
    return work > 0 ? work : Double.NaN;
  }

  /** Not a number, where there is no libNVVM or it refuses the module. */
  private static double libNvvmTime(Sample sample) {
    try {
      Path libdevice = sample.libdevice().orElseThrow(() -> new IOException("no --libdevice"));
      return LibNvvm.beside(libdevice)
          .orElseThrow(() -> new IOException("none in the toolkit of " + libdevice))
          .milliseconds(sample, THEIR_RUNS);
    } catch (IOException e) {
      System.err.println("libNVVM is left out for " + sample.name() + ": " + e.getMessage());
      return Double.NaN;
    }
  }
}
