package dev.jllc.tools.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.jllc.filecheck.Command;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PtxasTest {
  private static final Map<String, String> ANSWERS =
      Map.of(
          "--version", "Cuda compilation tools, release 12.4, V12.4.131",
          "--help",
              "Allowed values: 'compute_80','sm_80',\n'sm_90a'.\n--machine <bits>\n64.\nDefault value: 64.\n32",
          "--list-version", "8.3\n8.4\n");

  private final List<String> lastArguments = new ArrayList<>();

  private int fakePtxas(Command.Call call) throws IOException {
    lastArguments.clear();
    lastArguments.addAll(call.arguments());
    call.out().write(ANSWERS.getOrDefault(call.arguments().get(0), "").getBytes(UTF_8));
    return 0;
  }

  @ParameterizedTest
  @CsvSource({
    "ptxas, true", "ptxas-sm_90a, true", "ptxas-sm_90, false", "ptxas-isa-8.4, true",
    "ptxas-isa-8.5, false", "ptxas-11.8, true", "ptxas-12.5, false", "ptxas-ptr32, false"
  })
  void featuresComeFromItsAnswers(String feature, boolean available) {
    assertEquals(available, Ptxas.find(this::fakePtxas).features().contains(feature));
  }

  @Test
  void missingProgramIsNoPtxas(@TempDir Path empty) {
    assertNull(Ptxas.find(Command.external(empty.resolve("ptxas").toString())));
  }

  @ParameterizedTest
  @CsvSource({"sm_90a, -O1, -arch=sm_90a", "sm_80, -arch=sm_90a, -arch=sm_90a", "sm_30, -O1, ''"})
  void architectureDefaultsToTheTarget(String target, String argument, String expected)
      throws IOException {
    var ptx = new ByteArrayInputStream((".version 8.0\n.target " + target).getBytes(UTF_8));
    var ignored = OutputStream.nullOutputStream();
    Ptxas.find(this::fakePtxas)
        .verify(new Command.Call(List.of(argument), ptx, ignored, ignored, Path.of("")));
    assertEquals(
        expected,
        lastArguments.stream().filter(word -> word.startsWith("-arch")).collect(joining(" ")));
  }
}
