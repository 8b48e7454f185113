package dev.jllc.tools.jllc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FlagTest {
  @Test
  void theManualNamesEveryOption() throws IOException {
    String manual = Files.readString(Path.of("../docs/cli.md"));
    List<String> missing =
        Stream.concat(
                Arrays.stream(Flag.values()).map(flag -> flag.synopsis),
                Arrays.stream(Flag.IGNORED))
            .map(Flag::head)
            .filter(name -> !manual.contains("`" + name) && !manual.contains("jllc " + name))
            .toList();
    assertEquals(List.of(), missing);
  }
}
