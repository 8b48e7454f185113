package dev.jllc.filecheck.lit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.lit.TestResult.Status;
import dev.jllc.filecheck.script.PathSubstitutions;
import dev.jllc.filecheck.script.Script;
import dev.jllc.filecheck.script.Script.RunLine;
import dev.jllc.filecheck.script.ScriptException;
import dev.jllc.filecheck.script.Substitution;
import dev.jllc.filecheck.shell.ScratchDirectory;
import dev.jllc.filecheck.shell.Shell;
import dev.jllc.filecheck.shell.UsageException;
import dev.jllc.filecheck.text.IoErrors;
import dev.jllc.filecheck.text.SyntaxException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One run of one test, on a thread of its own so that it can be given up. */
final class TestRun {
  record Settings(
      Map<String, Command> commands,
      Set<String> features,
      Map<String, Substitution> substitutions,
      Duration timeout) {}

  /** What a main thread usually has, so that a tool goes as deep here as on the command line. */
  private static final long STACK_BYTES = 8 << 20;

  /** How long an interrupted test has to kill its process and delete its files. */
  private static final long GRACE_MILLIS = 1000;

  private final Settings settings;
  private final Path test;
  private final ByteArrayOutputStream logged = new ByteArrayOutputStream();
  private final PrintStream log = new PrintStream(logged, true, UTF_8);
  private final long start = System.nanoTime();
  private volatile int line = 1;
  private volatile int skippedLines;

  TestRun(Settings settings, Path test) {
    this.settings = settings;
    this.test = test;
  }

  TestResult run() throws InterruptedException {
    var task = new FutureTask<>(this::interpret);
    var thread = new Thread(null, task, "lit " + test, STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(TimeUnit.NANOSECONDS.convert(settings.timeout()), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      return failure(Status.TIMEOUT, "timed out after " + settings.timeout().toMillis() + " ms");
    } catch (ExecutionException e) {
      requireNonNull(e.getCause()).printStackTrace(log);
      return failure(Status.UNRESOLVED, "a command threw " + e.getCause());
    } finally {
      task.cancel(true);
      thread.join(GRACE_MILLIS);
    }
  }

  private TestResult interpret() {
    try {
      String text = new String(Files.readAllBytes(test), UTF_8);
      Script script = Script.parse(text, settings.features(), settings.substitutions());
      skippedLines = script.skippedLines();
      if (script.whyUnsupported() != null) {
        return result(Status.UNSUPPORTED, script.whyUnsupported());
      }
      return judge(execute(script), script.expectedToFail());
    } catch (ScriptException e) {
      line = e.line();
      return failure(Status.UNRESOLVED, e.getMessage());
    } catch (SyntaxException | UsageException e) {
      return failure(Status.UNRESOLVED, e.getMessage());
    } catch (IOException e) {
      return failure(Status.UNRESOLVED, IoErrors.describe(e));
    }
  }

  /** Returns the status of the first line that fails, or zero. */
  private int execute(Script script) throws SyntaxException, IOException {
    try (var scratch = new ScratchDirectory()) {
      var paths = new PathSubstitutions(test.toAbsolutePath(), scratch.path());
      var shell = new Shell(settings.commands(), paths, scratch.path(), log);
      for (RunLine runLine : script.runLines()) {
        line = runLine.line();
        log.println("# line " + line + ": " + runLine.text());
        int status = shell.run(runLine.text());
        if (status != 0) {
          return status;
        }
      }
      return 0;
    }
  }

  private TestResult judge(int status, boolean expectedToFail) {
    if (status == 0) {
      return expectedToFail
          ? failure(Status.XPASS, "the test passes, but XFAIL says that it fails")
          : result(Status.PASS, "passed");
    }
    return expectedToFail
        ? result(Status.XFAIL, "failed as expected, at line " + line)
        : failure(Status.FAIL, "the RUN line ended with status " + status);
  }

  private TestResult failure(Status status, @Nullable String message) {
    return result(status, test + ":" + line + ": error: " + message);
  }

  private TestResult result(Status status, String message) {
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    return new TestResult(test, status, message, logged.toString(UTF_8), skippedLines, time);
  }
}
