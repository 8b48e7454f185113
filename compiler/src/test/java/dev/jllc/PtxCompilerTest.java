package dev.jllc;

import static dev.jllc.DataType.F32;
import static dev.jllc.DataType.I32;
import static dev.jllc.Kernels.COMPILER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.CompileException.Reason;
import dev.jllc.Kernel.ParameterSlot;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PtxCompilerTest {
  private static final Source UNRESOLVED =
      Source.ofText(
          "sine.ll",
          """
          declare float @__nv_sinf(float)
          define float @f(float %x) {
            %y = call float @__nv_sinf(float %x)
            ret float %y
          }
          """);

  @Test
  void describesKernelsAndGlobals() {
    Compilation result =
        COMPILER.compile(
            Source.ofText(
                "launch.ll",
                """
                @tile = internal addrspace(3) global [10 x float] undef, align 4
                @rest = external addrspace(3) global [0 x i8], align 16
                @lookup.table = addrspace(4) constant [3 x i16] [i16 1, i16 2, i16 3]
                define void @helper() noinline {
                  store volatile float 1.0, ptr addrspace(3) @tile
                  ret void
                }
                define ptx_kernel void @my.kernel(i8 %a, ptr %p, ptr byval([3 x i32]) align 16 %s, half %h) "nvvm.reqntid"="32,4" "nvvm.maxnreg"="40" {
                  call void @helper()
                  ret void
                }
                define ptx_kernel void @other() {
                  store i8 0, ptr addrspace(3) @rest
                  ret void
                }
                """));
    Kernel kernel = result.kernel("my.kernel");
    assertTrue(result.ptx().contains(".entry " + kernel.name() + "("));
    assertEquals(
        List.of(
            new ParameterSlot(0, 1, 1),
            new ParameterSlot(8, 8, 8),
            new ParameterSlot(16, 12, 16),
            new ParameterSlot(28, 2, 2)),
        kernel.parameters());
    assertEquals(List.of(32, 4, 1), kernel.requiredBlockSize());
    assertEquals(List.of(), kernel.maxBlockSize());
    assertEquals(OptionalInt.of(40), kernel.maxRegisters());
    assertEquals(40, kernel.staticSharedBytes());
    assertFalse(kernel.usesDynamicSharedMemory());
    assertEquals(0, result.kernel("other").staticSharedBytes());
    assertTrue(result.kernel("other").usesDynamicSharedMemory());
    assertEquals(
        List.of("rest SHARED 0", "lookup_$_table CONSTANT 6"),
        result.globals().stream().map(g -> g.name() + " " + g.space() + " " + g.size()).toList());
  }

  @Test
  void theVersionIsThatOfTheBuild() throws IOException {
    String pom = Files.readString(Path.of("pom.xml"));
    assertTrue(pom.contains("<version>" + PtxCompiler.version() + "</version>"));
  }

  @Test
  void anErrorHasItsPlace() {
    Source wrong = Source.ofText("wrong.ll", "define void @f() {\n  frob\n}");
    CompileException failure = assertThrows(CompileException.class, () -> COMPILER.compile(wrong));
    Problem error = failure.problems().get(0);
    assertEquals(Reason.INPUT, failure.reason());
    assertEquals(List.of("wrong.ll", 2, 3), List.of(error.file(), error.line(), error.column()));
  }

  @Test
  void warningsAreReportedDroppedOrFatal() {
    assertEquals(3, COMPILER.compile(UNRESOLVED).warnings().get(0).line());
    assertEquals(List.of(), COMPILER.with(Option.Warnings.IGNORE).compile(UNRESOLVED).warnings());
    PtxCompiler strict = COMPILER.with(Option.Warnings.AS_ERRORS);
    CompileException failure =
        assertThrows(CompileException.class, () -> strict.compile(UNRESOLVED));
    assertEquals(Problem.Severity.ERROR, failure.problems().get(0).severity());
  }

  @Test
  void anInterruptStopsACompileUnderWay() {
    PtxCompiler compiler =
        COMPILER.withPrintAfter(text -> Thread.currentThread().interrupt(), "verify");
    CompileException failure =
        assertThrows(CompileException.class, () -> compiler.compile(UNRESOLVED));
    assertTrue(Thread.interrupted());
    assertEquals(Reason.INTERRUPTED, failure.reason());
  }

  @Test
  void aCrashNamesItsPass() {
    IllegalStateException fault = new IllegalStateException();
    PtxCompiler compiler =
        COMPILER.withPrintAfter(
            text -> {
              throw fault;
            },
            "legalize");
    CompileException failure =
        assertThrows(CompileException.class, () -> compiler.compile(UNRESOLVED));
    assertEquals(Reason.INTERNAL, failure.reason());
    assertSame(fault, failure.getCause());
    assertTrue(failure.getMessage().contains("internal compiler error in 'legalize'"));
  }

  @Test
  void aDerivedCompilerLeavesItsParentAlone() {
    String before = COMPILER.compile(UNRESOLVED).ptx();
    PtxCompiler derived = COMPILER.withTarget(Target.of("sm_90")).with(Option.AddressSize.BITS_32);
    assertTrue(derived.compile(UNRESOLVED).ptx().contains(".address_size 32"));
    assertEquals(before, COMPILER.compile(UNRESOLVED).ptx());
  }

  @Test
  void eightThreadsGiveTheBytesOfOne(@TempDir Path folder) throws Exception {
    List<Source> sources = List.of(UNRESOLVED, waves());
    PtxCompiler alone = withLibrary(folder);
    List<String> expected = sources.stream().map(source -> alone.compile(source).ptx()).toList();
    PtxCompiler shared = withLibrary(folder);
    Callable<List<String>> task =
        () -> sources.stream().map(source -> shared.compile(source).ptx()).toList();
    ExecutorService pool = Executors.newFixedThreadPool(8);
    try {
      for (Future<List<String>> result : pool.invokeAll(Collections.nCopies(32, task))) {
        assertEquals(expected, result.get());
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void tenThousandCompilesLeaveTheHeapFlat(@TempDir Path folder) throws IOException {
    PtxCompiler compiler = withLibrary(folder);
    long before = heapAfter(100, compiler);
    long growth = heapAfter(10_000, compiler) - before;
    assertTrue(growth < 500_000, growth + " bytes more"); // One string kept of each would show.
  }

  private static long heapAfter(int compiles, PtxCompiler compiler) {
    for (int i = 0; i < compiles; i++) {
      String text =
          """
          declare float @__nv_sinf(float)
          define float @fNUMBER(ptr %p) {
            %q = getelementptr [NUMBER x float], ptr %p, i32 1
            %x = load float, ptr %q
            %y = call float @__nv_sinf(float %x)
            ret float %y
          }
          """;
      compiler.compile(Source.ofText("m" + i, text.replace("NUMBER", Integer.toString(i))));
    }
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static PtxCompiler withLibrary(Path folder) throws IOException {
    Path library = folder.resolve("library.ll");
    Files.writeString(
        library,
        """
        define float @__nv_sinf(float %x) {
          %y = call float @llvm.nvvm.sin.approx.f(float %x)
          ret float %y
        }
        """);
    return PtxCompiler.of(Target.of("sm_80")).with(Option.Optimization.FULL).withLibdevice(library);
  }

  private static BuiltModule waves() {
    return BuiltModule.build(
        "waves",
        m -> {
          m.declare("__nv_sinf", F32, F32);
          m.kernel(
              "k",
              Kernels.data(F32),
              k -> {
                k.at("waves.py", 1, 1);
                k.forRange(
                    k.constant(I32, 0),
                    k.blockSize(Axis.X),
                    i -> {
                      Pointer element = k.pointer("data").at(i);
                      element.store(k.math(MathFunction.EXP, k.call("__nv_sinf", element.load())));
                    });
              });
        });
  }
}
