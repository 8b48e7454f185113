package dev.jllc.fuzz;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the inputs that once crashed jllc, hung it or filled its heap. */
class FindingsTest {
  private static final Duration HANG = Duration.ofMinutes(2);

  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/findings"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void compilesOrBlamesTheInput(Path file) {
    assertTimeoutPreemptively(HANG, () -> replay(file.toString(), Files.readAllBytes(file)));
  }

  private static void replay(String name, byte[] input) {
    if (name.endsWith(".td")) {
      RulesFuzzer.fuzzerTestOneInput(input);
    } else if (name.endsWith(".bc")) {
      BitcodeFuzzer.fuzzerTestOneInput(input);
    } else {
      TextFuzzer.fuzzerTestOneInput(input);
    }
  }
}
