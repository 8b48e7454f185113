package dev.jllc.tools.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.PtxCompiler;
import dev.jllc.Source;
import dev.jllc.Target;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatisticsTest {
  @Test
  void countsStatementsBehindLabelsGuardsAndBraces() {
    Map<String, KernelBody> kernels =
        KernelBody.allIn(
            """
            .func helper() { ret; }
            .visible .entry k(.param .u64 p) .maxntid 32
            {
              .local .align 4 .b8 __local_depot0[24];
              .reg .b32 %r<4>;
              .loc 1 2 3 // bra nowhere; }
              ld.shared::cta.v2.b32 {%r1, %r2}, [%r3];
            $L__BB0_1:
              .pragma "nounroll";
              { .reg .pred p; wait: mbarrier.try_wait.b64 p, [%r1], 0; @!p bra wait; }
              add.rn.f32 %r1, %r1, %r2; add.s32 %r1, %r1, 1;
              nanosleep.u32 1;
            }
            .func later() { ret; }
            """);
    assertEquals(Set.of("k"), kernels.keySet());
    KernelBody body = kernels.get("k");
    assertEquals(
        "{load=1, barrier=1, control=1, float=1, integer=1, other=1}",
        body.instructions.toString());
    assertEquals(Map.of("b32", 3), body.registers);
    assertEquals(24, body.localBytes);
  }

  @Test
  void takesKernelsButNoDeviceFunctionsFromTheLogOfPtxas() {
    String log =
        """
        ptxas info    : Function properties for helper
            8 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
        ptxas info    : Compiling entry function 'k' for 'sm_90'
        ptxas info    : Function properties for k
            40 bytes stack frame, 12 bytes spill stores, 16 bytes spill loads
        ptxas info    : Used 24 registers, used 0 barriers
        """;
    assertEquals(Map.of("k", new Assembly.Usage(24, 12, 40)), Assembly.usages(log));
  }

  @Test
  void saysWhyTheFiguresOfPtxasAreMissing(@TempDir Path folder) {
    assertTrue(describe(Optional.empty()).endsWith("since ptxas is not on the path"));
    assertTrue(describe(Optional.of(folder.resolve("ptxas"))).contains("since ptxas failed: "));
  }

  private static String describe(Optional<Path> ptxas) {
    byte[] ir = "define ptx_kernel void @k() { ret void }".getBytes(UTF_8);
    Source source = Source.ofBytes("k.ll", ir);
    return Statistics.describe(source, PtxCompiler.of(Target.of("sm_90")).compile(source), ptxas);
  }
}
