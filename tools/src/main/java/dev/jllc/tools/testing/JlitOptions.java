package dev.jllc.tools.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code jlit}. */
@Command(
    name = "jlit",
    description = "Runs the RUN lines of test files (.ll, .test, .td, .ptx).",
    sortOptions = false)
final class JlitOptions {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "A test, or a folder of tests.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--filter",
      paramLabel = "REGEX",
      description = "Run the tests whose paths match.")
  Pattern filter = Pattern.compile("");

  @Option(
      names = {"-j", "--workers"},
      paramLabel = "N",
      description = "Run N tests at once (default: one for each processor).")
  int workers = Runtime.getRuntime().availableProcessors();

  @Option(
      names = {"-v", "--verbose"},
      description = "Show the commands and output of each failure; a lone test's are always shown.")
  boolean verbose;

  @Option(
      names = {"-a", "--show-all"},
      description = "Show those of every test.")
  boolean showAll;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up a test after this long (default: ${DEFAULT-VALUE}).")
  int timeout = 120;

  @Option(
      names = "--xunit-xml-output",
      paramLabel = "FILE",
      description = "Write the results as JUnit XML.")
  @Nullable Path xml;

  @Option(
      names = "--update",
      description = "Rewrite the tests' CHECK lines from their output, then run them.")
  boolean update;

  @Option(names = "--feature", paramLabel = "NAME", description = "Make a feature available.")
  List<String> features = new ArrayList<>();

  @Option(
      names = "--allow",
      paramLabel = "PROGRAM",
      description = "Let RUN lines start this program from the PATH.")
  List<String> programs = new ArrayList<>();

  @Option(
      names = "--ptxas",
      paramLabel = "FILE",
      description = "Use this ptxas, not the one on the PATH.")
  @Nullable Path ptxas;

  @Option(names = "--no-ptxas", description = "Run as if no ptxas were installed.")
  boolean noPtxas;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this text.")
  boolean help;
}
