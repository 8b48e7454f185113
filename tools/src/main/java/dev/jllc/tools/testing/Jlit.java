package dev.jllc.tools.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.lit.Lit;
import dev.jllc.filecheck.lit.TestResult;
import dev.jllc.tools.Invocation;
import dev.jllc.tools.Terminal;
import dev.jllc.tools.Tool;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The {@code jlit} command line. Its status is 1 if a test fails, and 2 if none could be run. */
public final class Jlit implements Tool {
  private static final int CANNOT_RUN = 2;

  @Override
  public int run(Invocation invocation) {
    var out = new PrintStream(invocation.out(), true, UTF_8);
    var err = new PrintStream(invocation.err(), true, UTF_8);
    var options = new JlitOptions();
    var parser = new CommandLine(options).setExpandAtFiles(false);
    try {
      parser.parseArgs(invocation.arguments().toArray(String[]::new));
      if (options.help) {
        parser.usage(out, CommandLine.Help.Ansi.OFF);
        return 0;
      }
      if (options.workers < 1 || options.timeout < 1) {
        throw new ParameterException(parser, "-j and --timeout must be at least 1");
      }
      return run(options, invocation.directory(), out, Terminal.isBehind(invocation.out()));
    } catch (ParameterException | JlitException e) {
      err.println("jlit: error: " + e.getMessage());
    } catch (IOException e) {
      err.println("jlit: error: " + e.getMessage() + " (" + e.getClass().getSimpleName() + ")");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      err.println("jlit: error: interrupted");
    }
    return CANNOT_RUN;
  }

  private static int run(JlitOptions options, Path directory, PrintStream out, boolean terminal)
      throws JlitException, IOException, InterruptedException {
    Ptxas ptxas = ptxas(options, directory);
    Lit.Builder builder = JllcLit.builder(ptxas).timeout(Duration.ofSeconds(options.timeout));
    options.features.forEach(builder::feature);
    options.programs.forEach(program -> builder.command(program, Command.external(program)));
    Lit lit = builder.build();
    List<Path> tests = discover(lit, options, directory);
    if (options.update) {
      for (Path test : tests) {
        out.println((CheckUpdater.update(test, builder) ? "updated: " : "unchanged: ") + test);
      }
    }
    var report = new ConsoleReport(out, tests.size(), options, terminal);
    List<TestResult> results = runAll(lit, tests, options.workers, report);
    report.summarize(results, ptxas != null);
    if (options.xml != null) {
      JUnitXml.write(results, directory.resolve(options.xml));
    }
    return results.stream().anyMatch(result -> result.status().isFailure()) ? 1 : 0;
  }

  private static @Nullable Ptxas ptxas(JlitOptions options, Path directory) throws JlitException {
    if (options.ptxas == null) {
      return options.noPtxas ? null : Ptxas.find(Command.external("ptxas"));
    }
    Ptxas named =
        Ptxas.find(Command.external(directory.resolve(options.ptxas).toAbsolutePath().toString()));
    if (named == null) {
      throw new JlitException(options.ptxas + " does not run as a ptxas");
    }
    return options.noPtxas ? null : named;
  }

  private static List<Path> discover(Lit lit, JlitOptions options, Path directory)
      throws JlitException, IOException {
    Set<Path> found = new LinkedHashSet<>();
    for (Path path : options.paths) {
      if (Files.notExists(directory.resolve(path))) {
        throw new JlitException(path + ": no such file or directory");
      }
      found.addAll(lit.discover(directory.resolve(path)));
    }
    List<Path> tests =
        found.stream().filter(test -> options.filter.matcher(test.toString()).find()).toList();
    if (tests.isEmpty()) {
      throw new JlitException(
          found.isEmpty() ? "there is no test in " + options.paths : "--filter matches no test");
    }
    return tests;
  }

  /** Reports results as they come, and returns them in the order of {@code tests}. */
  private static List<TestResult> runAll(
      Lit lit, List<Path> tests, int workers, ConsoleReport report) throws InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(workers);
    try {
      List<Callable<TestResult>> tasks = new ArrayList<>();
      tests.forEach(test -> tasks.add(() -> report.add(lit.run(test))));
      List<TestResult> results = new ArrayList<>();
      for (Future<TestResult> done : pool.invokeAll(tasks)) {
        results.add(done.get());
      }
      return results;
    } catch (ExecutionException e) {
      throw new IllegalStateException("lit puts each fault of a test in its result", e);
    } finally {
      pool.shutdownNow();
    }
  }
}
