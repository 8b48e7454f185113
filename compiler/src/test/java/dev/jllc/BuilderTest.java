package dev.jllc;

import static dev.jllc.DataType.BF16;
import static dev.jllc.DataType.F16;
import static dev.jllc.DataType.F32;
import static dev.jllc.DataType.F64;
import static dev.jllc.DataType.I32;
import static dev.jllc.DataType.I64;
import static dev.jllc.DataType.I8;
import static dev.jllc.DataType.U32;
import static dev.jllc.DataType.U8;
import static dev.jllc.Kernels.COMPILER;
import static dev.jllc.Kernels.data;
import static dev.jllc.Kernels.launch;
import static dev.jllc.Kernels.over;
import static dev.jllc.sim.Argument.buffer;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.sim.KernelFault;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Built kernels compute what their calls say. */
class BuilderTest {
  private static void storeAll(Pointer to, Operand... values) {
    for (int i = 0; i < values.length; i++) {
      to.at(i).store(values[i].convert(to.type().element()));
    }
  }

  @Test
  void integersFollowTheirSign() {
    int[] data = new int[15];
    data[0] = -7;
    launch(
            over(
                I32,
                k -> {
                  Operand x = k.pointer("data").load();
                  Operand u = x.convert(U32);
                  storeAll(
                      k.pointer("data"),
                      x.div(2),
                      u.div(2),
                      x.rem(4),
                      x.shr(1),
                      u.shr(28),
                      x.shl(33),
                      x.min(1),
                      u.min(1),
                      x.lt(0),
                      u.lt(0),
                      x.abs(),
                      x.neg().not(),
                      x.convert(I8),
                      x.convert(U8),
                      x.gt(0).select(x, x.xor(1)));
                }))
        .run(buffer(data));
    assertArrayEquals(
        new int[] {-3, -7 >>> 1, -3, -4, 15, -14, -7, 1, 1, 0, 7, -8, -7, 249, -8}, data);
  }

  @Test
  void floatsConvertAsInJava() {
    double[] data = {1e30, Double.NaN, 1.00390625 + 1 / 1024.0, 0, 0, 0, 0};
    launch(
            over(
                F64,
                k -> {
                  Pointer p = k.pointer("data");
                  Operand huge = p.load();
                  Operand nan = p.at(1).load();
                  Operand x = p.at(2).load();
                  storeAll(
                      p,
                      huge.convert(I32),
                      nan.convert(I64),
                      x.convert(F16).convert(BF16),
                      nan.ne(nan),
                      nan.max(2),
                      k.constant(I32, 0x40400000).reinterpret(F32),
                      k.math(MathFunction.POW, k.constant(F64, 2), k.constant(F64, 10)));
                }))
        .run(buffer(data));
    assertArrayEquals(new double[] {Integer.MAX_VALUE, 0, 1.0078125, 1, 2, 3, 1024}, data);
  }

  @ParameterizedTest
  @EnumSource(Option.Optimization.class)
  void loopsBreakAndContinue(Option.Optimization optimization) {
    int[] data = {27, 0};
    launch(
            COMPILER.with(optimization),
            over(
                I32,
                k -> {
                  Pointer n = k.variable(k.pointer("data").load());
                  Pointer steps = k.variable(k.constant(I32, 0));
                  k.whileLoop(
                      () -> n.load().ne(1),
                      () -> {
                        k.ifElse(
                            n.load().and(1).eq(0),
                            () -> n.store(n.load().div(2)),
                            () -> n.store(n.load().mul(3).add(1)));
                        steps.store(steps.load().add(1));
                      });
                  Pointer sum = k.variable(k.constant(I32, 0));
                  k.forRange(
                      k.constant(I32, 0),
                      steps.load(),
                      k.constant(I32, 3),
                      i -> {
                        k.ifThen(i.eq(6), k::continueLoop);
                        k.ifThen(i.gt(12), k::breakLoop);
                        sum.store(sum.load().add(i));
                      });
                  storeAll(k.pointer("data"), steps.load(), sum.load());
                }))
        .run(buffer(data));
    assertArrayEquals(new int[] {111, 3 + 9 + 12}, data);
  }

  @Test
  void functionsRecurAndLinkAcrossModules() {
    BuiltModule library =
        BuiltModule.build(
            "library",
            m ->
                m.function(
                    "factorial",
                    I32,
                    List.of(Parameter.of("n", I32)),
                    f -> {
                      f.export();
                      Operand n = f.parameter("n");
                      f.ifElse(
                          n.le(1),
                          () -> f.ret(f.constant(I32, 1)),
                          () -> f.ret(n.mul(f.call("factorial", n.sub(1)))));
                    }));
    BuiltModule user =
        BuiltModule.build(
            "user",
            m -> {
              m.declare("factorial", I32, I32);
              m.kernel(
                  "k",
                  data(I32),
                  k -> k.pointer("data").store(k.call("factorial", k.pointer("data").load())));
            });
    int[] data = {5};
    launch(COMPILER.withLinked(library), user).run(buffer(data));
    assertEquals(120, data[0]);
  }

  @Test
  void arraysLieInEachSpace() {
    BuiltModule module =
        BuiltModule.build(
            "test",
            m -> {
              Pointer table = m.constantTable("table", I32, List.of(10, 20, 30, 40));
              Pointer fixed = m.sharedArray("fixed", I32, 4);
              Pointer dynamic = m.dynamicSharedArray("dynamic", I32);
              Pointer total = m.globalArray("total", I32, 1);
              m.kernel(
                  "k",
                  data(I32),
                  k -> {
                    Operand t = k.threadIndex(Axis.X);
                    Pointer own = k.localArray(I32, 4);
                    own.at(t).store(t);
                    fixed.at(t).store(table.at(t).load());
                    dynamic.at(t).store(own.at(t).load());
                    total.atomic(Atomic.ADD, k.constant(I32, 100));
                    k.barrier();
                    Operand mirror = t.xor(3);
                    k.pointer("data")
                        .at(t)
                        .store(
                            fixed
                                .at(mirror)
                                .load()
                                .add(dynamic.at(mirror).load())
                                .add(total.load()));
                  });
            });
    int[] data = new int[4];
    launch(module).block(4).sharedBytes(16).checkRaces(true).run(buffer(data));
    assertArrayEquals(new int[] {443, 432, 421, 410}, data);
  }

  @Test
  void vectorsLoadWholeAndComputeByLane() {
    BuiltModule module =
        over(
            F32,
            k -> {
              Pointer four = k.pointer("data").to(F32.vector(4));
              Operand v = four.load();
              four.store(
                  v.mul(v.get(1).splat(4))
                      .with(0, v.get(3))
                      .convert(F16.vector(4))
                      .add(0.5)
                      .convert(v.type()));
            });
    float[] data = {1, 2, 3, 4};
    launch(module).run(buffer(data));
    assertArrayEquals(new float[] {4.5f, 4.5f, 6.5f, 8.5f}, data);
    assertTrue(module.text().contains("load <4 x float>, ptr addrspace(1) %data, align 16"));
  }

  @Test
  void atomicsAreRelaxedAndDeviceWideUnlessAsked() {
    BuiltModule module =
        over(
            U32,
            k -> {
              Pointer p = k.pointer("data");
              p.atomic(Atomic.MAX, k.constant(U32, 0xF000_0000L));
              p.at(1)
                  .ordered(Atomic.Order.RELEASE, Atomic.Scope.BLOCK)
                  .store(p.compareAndSwap(k.constant(U32, 0xF000_0000L), k.constant(U32, 9)));
              k.fence(Atomic.Order.SEQUENTIAL, Atomic.Scope.SYSTEM);
            });
    int[] data = {5, 0};
    launch(module).run(buffer(data));
    assertArrayEquals(new int[] {9, 0xF000_0000}, data);
    String text = module.text();
    assertTrue(
        text.matches("(?s).*atomicrmw umax [^\n]* syncscope\\(\"device\"\\) monotonic.*"), text);
    assertTrue(text.contains("syncscope(\"block\") release"), text);
    assertTrue(text.contains("fence seq_cst"), text);
  }

  @Test
  void callsIntrinsicsAndAssembly() {
    int[] data = {0xFF, 0};
    launch(
            over(
                I32,
                k -> {
                  Operand bits = k.intrinsic("llvm.ctpop.i32", I32, k.pointer("data").load());
                  Operand pair =
                      k.asm(
                          "add.s32 $0, $2, 1; mul.lo.s32 $1, $2, 3;",
                          "=r,=r,r",
                          DataType.tuple(I32, I32),
                          bits);
                  storeAll(k.pointer("data"), pair.get(0), pair.get(1));
                }))
        .run(buffer(data));
    assertArrayEquals(new int[] {9, 24}, data);
  }

  @Test
  void printsWithPromotedArguments() {
    StringBuilder printed = new StringBuilder();
    launch(
            over(
                I32,
                k ->
                    k.printf(
                        "%d%% %.1f %lld\n",
                        k.constant(I8, -3), k.constant(F16, 1.5), k.constant(I64, 1L << 40))))
        .printTo(printed::append)
        .run(buffer(new int[1]));
    assertEquals("-3% 1.5 1099511627776\n", printed.toString());
  }

  @Test
  void productsFuseOnlyUnderTheFlag() {
    for (FastMath[] flags : new FastMath[][] {{}, {FastMath.CONTRACT}}) {
      BuiltModule module =
          over(
              F32,
              k -> {
                k.fastMath(flags);
                Operand x = k.pointer("data").load();
                k.pointer("data").store(x.mul(x).add(1));
              });
      assertEquals(flags.length > 0, COMPILER.compile(module).ptx().contains("fma.rn.f32"));
    }
  }

  @Test
  void errorsShowTheAuthorsPlace() {
    BuiltModule module =
        over(
            I32,
            k -> {
              k.at("model.py", 3, 1);
              k.at("layers.py", 12, 5);
              k.intrinsic("llvm.nvvm.no.such.thing", DataType.VOID);
            });
    Problem error =
        assertThrows(CompileException.class, () -> COMPILER.compile(module)).problems().get(0);
    assertEquals(List.of("layers.py", 12, 5), List.of(error.file(), error.line(), error.column()));
  }

  @Test
  void faultsShowTheAuthorsPlace() {
    BuiltModule module =
        over(
            I32,
            k -> {
              k.at("model.py", 7, 2);
              k.pointer("data").at(1).store(k.threadIndex(Axis.X));
            });
    KernelFault fault =
        assertThrows(KernelFault.class, () -> launch(module).run(buffer(new int[1])));
    assertEquals(Optional.of("model.py:7:2"), fault.sourceLocation());
  }

  @Test
  void theTextCompilesToTheSamePtx() {
    BuiltModule module =
        over(
            I32,
            k -> {
              k.maxThreads(64);
              k.at("größe.py", 1, 0);
              k.forRange(k.constant(I32, 0), k.blockSize(Axis.Y), i -> k.printf("%d", i));
            });
    String ptx = COMPILER.compile(module).ptx();
    assertEquals(ptx, COMPILER.compile(Source.ofText("test", module.text())).ptx());
    assertFalse(ptx.contains(", debug"));
  }
}
