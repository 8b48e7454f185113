package dev.jllc.tools.testing;

import static java.util.stream.Collectors.joining;

import dev.jllc.filecheck.lit.TestResult;
import dev.jllc.filecheck.lit.TestResult.Status;
import dev.jllc.tools.Terminal;
import java.io.PrintStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints progress and the summary. On a terminal, one line stands for all the tests that pass. */
final class ConsoleReport {

  private final PrintStream out;
  private final int total;
  private final JlitOptions options;
  private final boolean terminal;
  private final long start = System.nanoTime();
  private int done;
  private int failed;

  ConsoleReport(PrintStream out, int total, JlitOptions options, boolean terminal) {
    this.out = out;
    this.total = total;
    this.options = options;
    this.terminal = terminal;
  }

  /** Reports {@code result}, and returns it. */
  synchronized TestResult add(TestResult result) {
    boolean failure = result.status().isFailure();
    done++;
    failed += failure ? 1 : 0;
    out.print(terminal ? Terminal.ERASE_LINE : "");
    if (!terminal || failure || options.showAll) {
      out.println(result.status() + ": " + result.test() + " (" + done + " of " + total + ")");
    }
    if (options.showAll || (failure && (options.verbose || total == 1))) {
      out.print(result.log().indent(4));
    }
    if (terminal && done < total) {
      out.print(done + " of " + total + " done, " + failed + " failed");
    }
    return result;
  }

  synchronized void summarize(List<TestResult> results, boolean hasPtxas) {
    out.println();
    Map<Status, Integer> counts = new EnumMap<>(Status.class);
    for (TestResult result : results) {
      counts.merge(result.status(), 1, Integer::sum);
      if (result.status().isFailure()) {
        out.println(result.message());
      }
    }
    String tally =
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "));
    double seconds = (System.nanoTime() - start) / 1e9;
    out.printf(Locale.ROOT, "%s in %.1f s: %s%n", plural(total, "test"), seconds, tally);
    int skipped = results.stream().mapToInt(TestResult::skippedLines).sum();
    if (skipped > 0) {
      out.println(
          plural(skipped, "RUN line")
              + " skipped for want of a feature"
              + (hasPtxas ? "" : "; there is no ptxas, so no PTX was assembled"));
    }
  }

  private static String plural(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
