package dev.jllc.benchmarks;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Compile time in a warm JVM, against LLVM's tools without their start-up, and against libNVVM. */
final class WarmReport {
  private static final int ROUNDS = 25;
  private static final int OUR_RUNS_A_ROUND = 5;
  private static final int LIBNVVM_RUNS = 9;

  /** In milliseconds; LLVM's is not a number where its work is lost in the noise of starting. */
  private record Times(double own, double llvm) {}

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
      Times times = time(sample);
      double own = times.own();
      double theirs = times.llvm();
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
      Times times = time(sample);
      double own = times.own();
      double tools = times.llvm();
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

  /** The two take turns, so that a busy spell of the machine slows both alike. */
  private Times time(Sample sample) throws IOException {
    double[] own = new double[ROUNDS];
    double[] theirs = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      own[round] = Host.medianMilliseconds(OUR_RUNS_A_ROUND, sample::compile);
      theirs[round] = llvm.milliseconds(sample, 1) - llvm.startUpMilliseconds(sample, 1);
    }
    double work = Quantiles.median().compute(theirs);
    return new Times(Quantiles.median().compute(own), work > 0 ? work : Double.NaN);
  }

  /** Not a number, where there is no libNVVM or it refuses the module. */
  private static double libNvvmTime(Sample sample) {
    try {
      Path libdevice = sample.libdevice().orElseThrow(() -> new IOException("no --libdevice"));
      return LibNvvm.beside(libdevice)
          .orElseThrow(() -> new IOException("none in the toolkit of " + libdevice))
          .milliseconds(sample, LIBNVVM_RUNS);
    } catch (IOException e) {
      System.err.println("libNVVM is left out for " + sample.name() + ": " + e.getMessage());
      return Double.NaN;
    }
  }
}
