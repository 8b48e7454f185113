package dev.jllc.littests.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jllc.sim.Argument;
import dev.jllc.sim.PtxModule;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * Compiles random programs, runs them on the simulator, and compares their memory with what Java
 * computes. A failure names the options and a file that holds the program.
 */
class RandomProgramTest {
  private static final int INPUTS = 3;
  private static final List<String> LEVELS = List.of("-O0", "-O3", "--opt=3");
  private static final List<String> TARGETS =
      List.of(
          "-mcpu=sm_52",
          "-mcpu=sm_70 -march=nvptx",
          "-mcpu=sm_80 -nvptx-short-ptr",
          "-mcpu=sm_90",
          "-mcpu=sm_100 -nvptx-short-ptr");

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }

  @Property(tries = 100, seed = "8", shrinking = ShrinkingMode.OFF)
  void computesWhatJavaComputes(@ForAll("seeds") long seed) throws IOException {
    Dice dice = new Dice(seed);
    Program program = new Program(dice);
    List<byte[]> inputs =
        Stream.generate(() -> dice.bytes(Program.BUFFER_BYTES)).limit(INPUTS).toList();
    List<List<byte[]>> expected = inputs.stream().map(program::run).toList();
    Path file = Files.writeString(Files.createTempFile("random", ".ll"), program.text());
    String target = dice.among(TARGETS);
    for (String level : LEVELS) {
      String command = String.join(" ", level, target, "--verify-each -verify-machineinstrs -w");
      PtxModule module = PtxModule.load(command + " " + file, compile(command, file));
      for (int i = 0; i < INPUTS; i++) {
        String launch = command + " " + file + " on " + HexFormat.of().formatHex(inputs.get(i));
        List<byte[]> actual = simulate(module, inputs.get(i));
        for (int buffer = 0; buffer < actual.size(); buffer++) {
          assertArrayEquals(
              expected.get(i).get(buffer), actual.get(buffer), launch + ", buffer " + buffer);
        }
      }
    }
    Files.delete(file);
  }

  private static List<byte[]> simulate(PtxModule module, byte[] input) {
    byte[] generic = input.clone();
    byte[] global = input.clone();
    byte[] results = new byte[module.variable("results").remaining()];
    module.variable("results").put(0, results);
    module
        .launch("test")
        .stepLimit(50_000_000)
        .run(Argument.buffer(input), Argument.buffer(generic), Argument.buffer(global));
    module.variable("results").get(0, results);
    return List.of(results, generic, global);
  }

  private static String compile(String options, Path file) {
    String[] command =
        Stream.concat(Stream.of(options.split(" ", -1)), Stream.of(file.toString(), "-o", "-"))
            .toArray(String[]::new);
    StringWriter ptx = new StringWriter();
    StringWriter errors = new StringWriter();
    int status =
        ToolProvider.findFirst("jllc")
            .orElseThrow()
            .run(new PrintWriter(ptx), new PrintWriter(errors), command);
    assertEquals(0, status, options + " " + file + ": " + errors);
    return ptx.toString();
  }
}
