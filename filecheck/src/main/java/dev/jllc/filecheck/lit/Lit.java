package dev.jllc.filecheck.lit;

import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.FileCheck;
import dev.jllc.filecheck.script.Substitution;
import dev.jllc.filecheck.shell.Shell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * LLVM's lit: runs the {@code RUN:} lines of test files in a shell of its own. A test can call the
 * shell's built-in commands, {@code FileCheck}, and the commands that it is given here; nothing is
 * looked up on the PATH. Instances are immutable, and run any number of tests at once.
 *
 * <pre>{@code
 * Lit lit = Lit.builder().command("mycc", call -> MyCompiler.run(call)).suffixes(".c").build();
 * for (Path test : lit.discover(Path.of("src/test/lit"))) {
 *   System.out.println(lit.run(test).status() + ": " + test);
 * }
 * }</pre>
 */
public final class Lit {
  private final TestRun.Settings settings;
  private final List<String> suffixes;

  private Lit(Builder builder) {
    this.settings =
        new TestRun.Settings(
            Map.copyOf(builder.commands),
            Set.copyOf(builder.features),
            Map.copyOf(builder.substitutions),
            builder.timeout);
    this.suffixes = builder.suffixes;
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * The tests at {@code path}, sorted: the file itself, or a folder's files with a test's suffix at
   * any depth, less those in folders named {@code Inputs}.
   */
  public List<Path> discover(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      return List.of(path);
    }
    try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return tree.filter(file -> Files.isRegularFile(file) && isTest(path.relativize(file)))
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private boolean isTest(Path relative) {
    for (Path name : relative) {
      if (name.toString().equals("Inputs")) {
        return false;
      }
    }
    return suffixes.stream().anyMatch(relative.toString()::endsWith);
  }

  /**
   * Runs one test, in a temporary directory that is deleted afterwards. Whatever goes wrong in the
   * test is in the result.
   */
  public TestResult run(Path test) throws InterruptedException {
    return new TestRun(settings, test).run();
  }

  /** Collects what tests may use. A later call for the same name replaces an earlier one. */
  public static final class Builder {
    private final Map<String, Command> commands = Shell.builtins();
    private final Set<String> features = new HashSet<>();
    private final Map<String, Substitution> substitutions = new HashMap<>();
    private List<String> suffixes = List.of(".ll", ".test");
    private Duration timeout = Duration.ofMinutes(2);

    private Builder() {
      commands.put("FileCheck", FileCheck.command());
    }

    /** Lets RUN lines call {@code command} as {@code name}; see also {@link Command#external}. */
    public Builder command(String name, Command command) {
      commands.put(name, requireNonNull(command));
      return this;
    }

    /**
     * Makes {@code name} true in {@code REQUIRES}, {@code UNSUPPORTED}, {@code XFAIL} and {@code
     * %if}.
     */
    public Builder feature(String name) {
      features.add(requireNonNull(name));
      return this;
    }

    /** Replaces {@code name}, which starts with {@code %}, by {@code text} in RUN lines. */
    public Builder substitution(String name, String text) {
      return add(name, new Substitution(text));
    }

    /**
     * The same, but a RUN line that uses {@code name} is skipped unless {@code feature} is there.
     */
    public Builder substitution(String name, String text, String feature) {
      return add(name, new Substitution(text, feature));
    }

    private Builder add(String name, Substitution substitution) {
      if (!name.matches("%[^%\\s]+")) {
        throw new IllegalArgumentException("'" + name + "' is not a % followed by a name");
      }
      substitutions.put(name, substitution);
      return this;
    }

    /** Sets how the names of test files end; {@code .ll} and {@code .test} unless set. */
    public Builder suffixes(String... suffixes) {
      this.suffixes = List.of(suffixes);
      return this;
    }

    /**
     * Sets how long one test may take; two minutes unless set. The test's thread is then
     * interrupted and abandoned, and a process that it started is killed.
     */
    public Builder timeout(Duration timeout) {
      if (timeout.isNegative() || timeout.isZero()) {
        throw new IllegalArgumentException("the time-out must be positive");
      }
      this.timeout = timeout;
      return this;
    }

    public Lit build() {
      return new Lit(this);
    }
  }
}
