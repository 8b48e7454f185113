package dev.jllc.filecheck.junit;

import dev.jllc.filecheck.lit.Lit;
import dev.jllc.filecheck.lit.TestResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Makes each lit test one JUnit 5 test. The caller supplies JUnit.
 *
 * <pre>{@code
 * @TestFactory
 * List<DynamicTest> lit() throws IOException {
 *   return LitTests.in(Path.of("src/test/lit"), Lit.builder().command("mycc", mycc).build());
 * }
 * }</pre>
 */
public final class LitTests {
  private LitTests() {}

  /**
   * The tests that {@code lit} discovers under {@code root}, named by their paths from there. An
   * unsupported test is aborted, which JUnit reports as skipped.
   *
   * @throws IllegalArgumentException if there is none, since an empty suite would always pass
   */
  @SuppressWarnings("exports") // Requiring JUnit transitively would force it on every user.
  public static List<DynamicTest> in(Path root, Lit lit) throws IOException {
    List<Path> files = lit.discover(root);
    if (files.isEmpty()) {
      throw new IllegalArgumentException("there is no test in " + root.toAbsolutePath());
    }
    return files.stream()
        .map(
            file ->
                DynamicTest.dynamicTest(
                    name(root, file), file.toUri(), () -> report(lit.run(file))))
        .toList();
  }

  private static String name(Path root, Path file) {
    return String.valueOf(file.equals(root) ? file.getFileName() : root.relativize(file));
  }

  private static void report(TestResult result) {
    if (result.status().isFailure()) {
      throw new AssertionError(result.message() + "\n" + result.log());
    }
    Assumptions.assumeFalse(result.status() == TestResult.Status.UNSUPPORTED, result.message());
  }
}
