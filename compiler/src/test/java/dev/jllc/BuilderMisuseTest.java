package dev.jllc;

import static dev.jllc.DataType.F32;
import static dev.jllc.DataType.I32;
import static dev.jllc.DataType.I64;
import static dev.jllc.DataType.I8;
import static dev.jllc.DataType.U32;
import static dev.jllc.Kernels.over;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A mistake throws while the module is built, and says what is wrong. */
class BuilderMisuseTest {
  private static void refused(String message, Consumer<FunctionBuilder> code) {
    expect(IllegalArgumentException.class, message, () -> over(F32, code));
  }

  private static void expect(Class<? extends Exception> type, String message, Runnable code) {
    String actual = assertThrows(type, code::run).getMessage();
    assertTrue(actual.contains(message), actual);
  }

  @Test
  void types() {
    refused("must be I32, not U32", k -> k.constant(I32, 1).add(k.constant(U32, 1)));
    refused("global F32* must be F32, not I32", k -> k.pointer("data").store(k.constant(I32, 1)));
    refused("must be BOOL, not I32", k -> k.ifThen(k.constant(I32, 1), k::ret));
    refused("needs integers", k -> k.constant(F32, 1).and(1));
    refused("an index must be an integer", k -> k.pointer("data").at(k.constant(F32, 1)));
    refused("same size", k -> k.constant(I64, 1).reinterpret(F32));
    refused("F32 cannot be converted to F32x2", k -> k.constant(F32, 1).convert(F32.vector(2)));
    refused("pow takes 2", k -> k.math(MathFunction.POW, k.constant(F32, 1)));
    refused("nothing at 2", k -> k.constant(F32.vector(2), 1).get(2));
  }

  @Test
  void constants() {
    refused("256 does not fit I8", k -> k.constant(I8, 256));
    refused("-129 does not fit I8", k -> k.constant(I8, -129));
    refused("0.5 does not fit I32", k -> k.threadIndex(Axis.X).mul(0.5));
    refused(
        "must be positive",
        k -> k.forRange(k.constant(I32, 9), k.constant(I32, 0), k.constant(I32, -1), i -> {}));
  }

  @Test
  void calls() {
    refused("llvm.ctpop.i32", k -> k.intrinsic("llvm.ctpop.i32", I32, k.constant(F32, 1)));
    refused(
        "llvm.nvvm.read.ptx.sreg.tid.x", k -> k.intrinsic("llvm.nvvm.read.ptx.sreg.tid.x", F32));
    refused("1 inputs", k -> k.asm("", "=r,r", I32));
    refused("no device function f", k -> k.call("f"));
    refused("%d cannot print I64", k -> k.printf("%d", k.constant(I64, 1)));
    refused("takes 2 arguments, not 0", k -> k.printf("%d %f"));
  }

  @Test
  void atomics() {
    refused(
        "xor cannot work on float", k -> k.pointer("data").atomic(Atomic.XOR, k.constant(F32, 1)));
    refused(
        "cannot be release",
        k -> k.pointer("data").ordered(Atomic.Order.RELEASE, Atomic.Scope.BLOCK).load());
  }

  @Test
  void operandsOutOfTheirScope() {
    List<Operand> leaked = new ArrayList<>();
    refused(
        "has ended",
        k -> {
          k.ifThen(k.threadIndex(Axis.X).eq(0), () -> leaked.add(k.pointer("data").load()));
          k.pointer("data").store(leaked.get(0));
        });
    refused("another module", k -> k.pointer("data").store(leaked.get(0)));
    expect(IllegalStateException.class, "no function", () -> leaked.get(0).neg());
  }

  @Test
  void statementsOutOfPlace() {
    expect(
        IllegalStateException.class,
        "not inside a loop",
        () -> over(F32, FunctionBuilder::breakLoop));
    expect(
        IllegalStateException.class,
        "can never run",
        () ->
            over(
                F32,
                k -> {
                  k.ret();
                  k.barrier();
                }));
    expect(
        IllegalStateException.class,
        "without returning I32",
        () -> BuiltModule.build("test", m -> m.function("f", I32, List.of(), f -> {})));
  }
}
