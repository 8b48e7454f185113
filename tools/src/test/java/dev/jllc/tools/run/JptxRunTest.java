package dev.jllc.tools.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.tools.Invocation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JptxRunTest {
  private static final String STORE =
      """
      .version 7.0
      .target sm_70
      .address_size 64
      .entry store(.param .u64 out, .param .b16 value) {
        .reg .b64 p; .reg .b16 v;
        ld.param.u64 p, [out]; ld.param.b16 v, [value];
        st.global.b16 [p], v;
      }
      """;

  private record Outcome(int status, String out, String err) {}

  @TempDir Path directory;

  private Outcome run(String input, String... arguments) {
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status = new JptxRun().run(new Invocation(List.of(arguments), in, out, err, directory));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i16[2]:iota i16:-3               | -3      | 1
          u16[2]:hex(0000ffff) i16:-3      | 65533   | 65535
          f16[2]:values(0, -inf) f16:1.5   | 1.5     | -inf
          bf16[2]:zero bytes:803f          | 1.0     | 0.0
          u16[2]:rand u16:0x10             | 16      | 26100
          i16[2]:rand(-8,-7) i16:0         | 0       | -8
          """)
  void printsBuffers(String arguments, String first, String second) {
    assertEquals(
        new Outcome(0, "arg0[0] = " + first + "\narg0[1] = " + second + "\n", ""),
        run(STORE, "--print", "--launch", "store args= " + arguments));
  }

  @Test
  void readsAFileAndDumpsAndPrintsBits() throws IOException {
    Files.writeString(directory.resolve("k.ptx"), STORE);
    String launch = "--launch=store grid=1,1,1 block=2 shared=0 args= i32[1]:zero i16:258";
    assertEquals(
        new Outcome(0, "arg0[0] = 0x00000102\n", ""),
        run("", "k.ptx", launch, "--dump=out", "--print-arg=0", "--hex"));
    assertArrayEquals(
        new byte[] {2, 1, 0, 0}, Files.readAllBytes(directory.resolve("out/arg0.bin")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -        | store args= i8[1]:zero i16:0       | 1 | <stdin>:7:3: error: out of bounds
          -        | other                              | 2 | its kernels are [store]
          -        | store args= null i16:70000         | 2 | 70000 does not fit i16
          -        | store args= i8[2]:values(1) i16:0  | 2 | 2 values are needed, not 1
          -        | store block=x                      | 2 | not an integer
          gone.ptx | store                              | 2 | gone.ptx: no such file
          --wrong  | store                              | 2 | Unknown option
          """)
  void reportsFailures(String file, String launch, int status, String phrase) {
    Outcome outcome = run(STORE, file, "--launch", launch);
    assertEquals(status, outcome.status());
    assertTrue(outcome.err().contains(phrase), outcome.err());
  }

  @Test
  void hasAStatusForWhatIsNotModelled() {
    String ptx = STORE.replace("st.global", "multimem.st");
    assertEquals(3, run(ptx, "--launch", "store args= null i16:0").status());
  }
}
