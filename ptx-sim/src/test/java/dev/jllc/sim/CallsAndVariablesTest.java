package dev.jllc.sim;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallsAndVariablesTest {
  private static final String FACTORIAL =
      """
      .func (.param .b32 result) factorial(.param .b32 n) {
        .reg .b32 a, b; .reg .pred last;
        ld.param.b32 a, [n];
        setp.le.s32 last, a, 1;
        @last bra done;
        { .param .b32 in, back;
          sub.s32 b, a, 1; st.param.b32 [in], b;
          call (back), factorial, (in);
          ld.param.b32 b, [back]; }
        mul.lo.s32 a, a, b;
      done:
        st.param.b32 [result], a;
      }
      """;

  @Test
  void recursesThroughAnAliasInATable() {
    String declarations =
        FACTORIAL
            + """
            .func (.param .b32 result) other(.param .b32 n);
            .alias other, factorial;
            .const .u64 table[2] = {0, other};
            """;
    String body =
        """
        .param .b32 in, back;
        ld.const.u64 %d0, table[1];
        st.param.b32 [in], 5;
        signature: .callprototype (.param .b32 _) _ (.param .b32 _);
        call (back), %d0, (in), signature;
        ld.param.b32 %r0, [back];
        """;
    assertEquals(120, TestKernel.result(declarations, body));
  }

  @Test
  void passesRegistersAndConstants() {
    String subtract = ".func (.reg .b32 d) minus(.reg .b32 a, .reg .b32 b) { sub.s32 d, a, b; }";
    assertEquals(-7, TestKernel.result(subtract, "call (%r0), minus, (%t, 7);"));
  }

  @Test
  void branchesThroughATableAndScopesLabels() {
    String body =
        """
        list: .branchtargets first, second;
        brx.idx %t, list;
        first: { mov.b32 %r0, 10; bra end; mov.b32 %r0, 0; end: } bra end;
        second: mov.b32 %r0, 20;
        end:
        """;
    assertArrayEquals(new int[] {10, 20}, TestKernel.results("", body, 2));
  }

  @Test
  void initializesNestedArraysAndAddressesGivenByteByByte() {
    String bytes =
        IntStream.range(0, 8)
            .mapToObj(i -> "0xFF" + "00".repeat(i) + "(generic(grid)+12)")
            .collect(Collectors.joining(", "));
    String declarations =
        ".const .s32 grid[][3] = {{1}, {-4, 5}}; .global .align 8 .u8 pointer[] = {" + bytes + "};";
    assertEquals(-4, TestKernel.result(declarations, "ld.u64 %d0, [pointer]; ld.s32 %r0, [%d0];"));
  }

  @Test
  void restoringTheStackFreesAnAlloca() {
    String body =
        """
        stacksave.u64 %d0; alloca.u64 %d1, 16, 16;
        st.local.u32 [%d1+12], 3; ld.local.u32 %r0, [%d1+12];
        stackrestore.u64 %d0;
        """;
    assertEquals(3, TestKernel.result("", body));
    KernelFault fault =
        TestKernel.fault(TestKernel.launch("", body + "ld.local.u8 %r0, [%d1];", 1));
    assertEquals(FaultKind.OUT_OF_BOUNDS, fault.kind());
  }

  @Test
  void freedMemoryIsGone() {
    String body =
        "call (%d0), malloc, (8); st.u32 [%d0+4], 9; ld.u32 %r0, [%d0+4]; call free, (%d0);";
    assertEquals(9, TestKernel.result("", body));
    KernelFault fault = TestKernel.fault(TestKernel.launch("", body + "ld.u32 %r0, [%d0];", 1));
    assertEquals(FaultKind.OUT_OF_BOUNDS, fault.kind());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %d%%     | b32 | -5      | -5%
          [%-5u]   | b32 | 7       | [7    ]
          %#06x    | b32 | 255     | 0x00ff
          %+.3hhd  | b32 | 511     | -001
          %llu     | b64 | -1      | 18446744073709551615
          %c       | b32 | 65      | A
          %.2f     | f64 | 0.125   | 0.12
          %08.1f   | f64 | -2.5    | -00002.5
          %E       | f64 | 1234.5  | 1.234500E+03
          %g       | f64 | 100000. | 100000
          %g       | f64 | 0.00001 | 1e-05
          %g       | f64 | 0.0     | 0
          %a       | f64 | 3.0     | 0x1.8p+1
          %.2s     | b64 | %d0     | %.
          """)
  void printsAsCDoes(String format, String type, String value, String expected) {
    String characters = format.chars().mapToObj(c -> c + ",").collect(Collectors.joining());
    String body =
        """
        .local .align 8 .b8 values[8];
        cvta.global.u64 %%d0, format; cvta.local.u64 %%d1, values;
        st.%s [%%d1], %s;
        call (%%r0), vprintf, (%%d0, %%d1);
        """
            .formatted(type, value);
    var output = new StringBuilder();
    TestKernel.launch(".global .u8 format[] = {" + characters + "0};", body, 1)
        .printTo(output::append)
        .run(Argument.nullPointer());
    assertEquals(expected, output.toString());
  }
}
