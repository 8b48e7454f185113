package dev.jllc.littests.math;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.sim.Argument;
import dev.jllc.sim.Launch;
import dev.jllc.sim.PtxModule;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Measures the math library's errors on the simulator, and prints them as rows of the table in
 * docs/math.md. {@code -Djllc.math.samples=N} sets the number of random arguments.
 */
class MathAccuracyTest {
  private static final int SAMPLES = Integer.getInteger("jllc.math.samples", 400);
  private static final double PROMISED_ULPS = 4;
  private static final String KERNEL =
      """
      define ptx_kernel void @apply(ptr %results, ptr %xs, ptr %ys) {
        %i = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
        %at.x = getelementptr TYPE, ptr %xs, i32 %i
        %at.y = getelementptr TYPE, ptr %ys, i32 %i
        %at.result = getelementptr TYPE, ptr %results, i32 %i
        %x = load TYPE, ptr %at.x
        %y = load TYPE, ptr %at.y
        %result = INSTRUCTION
        store TYPE %result, ptr %at.result
        ret void
      }
      """;

  @TempDir Path directory;

  static List<MathFunction> functions() {
    return MathFunction.all();
  }

  @ParameterizedTest
  @MethodSource("functions")
  void keepsItsPromiseOverTheWholeRange(MathFunction function) throws IOException {
    StringBuilder row = new StringBuilder("| `" + function + "` |");
    for (Format format : Format.values()) {
      Arguments arguments = new Arguments(function, format, SAMPLES);
      double[] results = run(function, format, arguments, "-mcpu=sm_80");
      double worst = 0;
      for (int i = 0; i < results.length; i++) {
        double error = error(function, format, arguments.xs[i], arguments.ys[i], results[i]);
        assertTrue(
            error <= (function.isRemainder() ? 0 : PROMISED_ULPS),
            String.format(
                "%s %s(%a, %a) = %a is off by %s ulp",
                format.type, function, arguments.xs[i], arguments.ys[i], results[i], error));
        worst = Math.max(worst, error);
      }
      row.append(String.format(" %.2f |", worst));
    }
    System.out.println(row);
  }

  @ParameterizedTest
  @MethodSource("functions")
  void givesTheSameBitsWhateverTheOptions(MathFunction function) throws IOException {
    List<String> settings =
        List.of(
            "-mcpu=sm_20 -O0 -fp-contract=off",
            "-mcpu=sm_90 --opt=3 --ftz -fp-contract=fast -nvptx-prec-divf32=0 -nvptx-prec-sqrtf32=0");
    for (Format format : Format.values()) {
      Arguments arguments = new Arguments(function, format, 100);
      double[] expected = run(function, format, arguments, "-mcpu=sm_80");
      for (String options : settings) {
        assertArrayEquals(expected, run(function, format, arguments, options), options);
      }
    }
  }

  /** In units of the last place of the true value. A special case is right or infinitely wrong. */
  private static double error(
      MathFunction function, Format format, double x, double y, double result) {
    double inC = format.round(function.inC().applyAsDouble(x, y));
    boolean isSpecial = isSpecial(x) || (function.isBinary() && isSpecial(y)) || isSpecial(inC);
    if (isSpecial || !Double.isFinite(result)) {
      return Double.compare(inC, result) == 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    BigDecimal exact =
        function.exact().apply(new BigDecimal(x), new BigDecimal(function.isBinary() ? y : 0));
    BigDecimal distance = exact.subtract(new BigDecimal(result)).abs();
    return Exact.quotient(distance, new BigDecimal(format.ulp(exact.doubleValue()))).doubleValue();
  }

  private static boolean isSpecial(double value) {
    return value == 0 || !Double.isFinite(value);
  }

  private double[] run(MathFunction function, Format format, Arguments arguments, String options)
      throws IOException {
    String ir =
        KERNEL.replace("INSTRUCTION", function.instruction(format)).replace("TYPE", format.type);
    int count = arguments.xs.length;
    Launch launch = PtxModule.load("math.ptx", compile(ir, options)).launch("apply").grid(count);
    if (format == Format.DOUBLE) {
      double[] results = new double[count];
      launch.run(
          Argument.buffer(results), Argument.buffer(arguments.xs), Argument.buffer(arguments.ys));
      return results;
    }
    float[] results = new float[count];
    launch.run(Argument.buffer(results), floats(arguments.xs), floats(arguments.ys));
    return IntStream.range(0, count).mapToDouble(i -> results[i]).toArray();
  }

  private static Argument floats(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return Argument.buffer(floats);
  }

  private String compile(String ir, String options) throws IOException {
    List<String> command = new ArrayList<>(List.of(options.split(" ", -1)));
    command.addAll(
        List.of(Files.writeString(directory.resolve("math.ll"), ir).toString(), "-o", "-"));
    StringWriter ptx = new StringWriter();
    StringWriter errors = new StringWriter();
    int status =
        ToolProvider.findFirst("jllc")
            .orElseThrow()
            .run(new PrintWriter(ptx), new PrintWriter(errors), command.toArray(String[]::new));
    assertEquals(0, status, errors.toString());
    return ptx.toString();
  }
}
