package dev.jllc.reader;

import static dev.jllc.reader.Texts.assertPrints;
import static dev.jllc.reader.Texts.assertRefused;
import static dev.jllc.reader.Texts.function;
import static dev.jllc.reader.Texts.read;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.ir.Call;
import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.Function;
import dev.jllc.ir.IrModule;
import org.junit.jupiter.api.Test;

class UpgradeTest {
  private static final String PARAMETERS = "i32 %a, i64 %b, i16 %h, ptr %p, ptr addrspace(3) %s";

  private static void assertUpgrades(String call, String... pieces) {
    assertPrints(function(PARAMETERS, call), pieces);
  }

  @Test
  void movesAnnotationsOntoFunctions() {
    assertPrints(
        function("ptr byval(i32) %a, i32 %b")
            + """
            @t = addrspace(1) global i64 0
            !nvvm.annotations = !{!0, !1}
            !0 = !{ptr @f, !"kernel", i32 1, !"maxntidz", i32 4, !"maxntidx", i32 8,
                   !"grid_constant", !{i32 1}, !"align", i32 131080, !"rdoimage", i32 0}
            !1 = !{ptr addrspace(1) @t, !"texture", i32 1}
            """,
        "ptx_kernel void @f(ptr byval(i32) \"nvvm.grid_constant\" %a, i32 alignstack(8) %b)",
        "\"nvvm.maxntid\"=\"8,1,4\"",
        "!{ptr @f, !\"rdoimage\", i32 0}",
        "!{ptr addrspace(1) @t, !\"texture\", i32 1}");
  }

  @Test
  void replacesRetiredArithmetic() {
    assertUpgrades(
        "%r = call i32 @llvm.nvvm.clz.ll(i64 %b)",
        "%1 = call i64 @llvm.ctlz.i64(i64 %b, i1 false)", "%r = trunc i64 %1 to i32");
    assertUpgrades(
        "call i64 @llvm.nvvm.rotate.right.b64(i64 %b, i32 %a)",
        "%1 = zext i32 %a to i64", "@llvm.fshr.i64(i64 %b, i64 %b, i64 %1)");
    assertUpgrades("call i16 @llvm.nvvm.min.us(i16 %h, i16 1)", "@llvm.umin.i16(i16 %h, i16 1)");
    assertUpgrades("call float @llvm.nvvm.fabs.ftz.f(float 1.0)", "@llvm.nvvm.fabs.ftz.f32(");
    assertUpgrades(
        "call i16 @llvm.nvvm.neg.bf16(i16 %h)",
        "call bfloat @llvm.nvvm.neg.bf16(bfloat %1)", "bitcast bfloat %2 to i16");
  }

  @Test
  void replacesRetiredBarriersAndAccesses() {
    assertUpgrades("call void @llvm.nvvm.barrier0()", "barrier.cta.sync.aligned.all(i32 0)");
    assertUpgrades(
        "call i32 @llvm.nvvm.barrier0.or(i32 %a)",
        "%1 = icmp ne i32 %a, 0", "red.or.aligned.all(i32 0, i1 %1)", "zext i1 %2 to i32");
    assertUpgrades(
        "call i32 @llvm.nvvm.atomic.load.dec.32.p0i32(i32* %p, i32 %a)",
        "atomicrmw udec_wrap ptr %p, i32 %a syncscope(\"device\") monotonic, align 4");
    assertUpgrades(
        "call i32 @llvm.nvvm.ldg.global.i.i32.p0(ptr %p, i32 16)",
        "load i32, ptr addrspace(1) %1, align 16, !invariant.load");
    assertUpgrades(
        "call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d(ptr addrspace(3) %s,"
            + " ptr addrspace(3) %s, ptr %p, i32 %a, i16 %h, i64 %b, i1 0, i1 1)",
        "tile.1d(ptr addrspace(7) %1, ptr addrspace(3) %s,", "i1 true, i32 0)");
  }

  @Test
  void turnsAlignmentArgumentsIntoAttributes() {
    assertUpgrades(
        "call void @llvm.memcpy.p0i8.p3i8.i64(i8* %p, i8 addrspace(3)* %s, i64 %b, i32 4, i1 0)",
        "@llvm.memcpy.p0.p3.i64(ptr align 4 %p, ptr addrspace(3) align 4 %s, i64 %b, i1 false)");
    assertUpgrades(
        "call void @llvm.masked.store.v2p0.p0(<2 x ptr> undef, ptr %p, i32 8, <2 x i1> undef)",
        "(<2 x ptr> undef, ptr align 8 %p, <2 x i1> undef)");
  }

  @Test
  void keepsLifetimeMarkersOnAllocasOnly() {
    String printed =
        Texts.verifiedAndPrinted(
            function(
                "ptr %p",
                "%a = alloca i32",
                "%b = bitcast i32* %a to i8*",
                "call void @llvm.lifetime.start.p0i8(i64 4, i8* %b)",
                "call void @llvm.lifetime.end.p0i8(i64 4, i8* %p)"));
    assertTrue(printed.contains("call void @llvm.lifetime.start.p0(ptr %a)"), printed);
    assertFalse(printed.contains("call void @llvm.lifetime.end"), printed);
  }

  @Test
  void spellsOverloadedTypesAnew() {
    assertPrints(
        function(
            PARAMETERS, "call i32 @llvm.umax(i32 %a, i32 1)", "call i64 @llvm.umax(i64 %b, i64 1)"),
        "call i32 @llvm.umax.i32(",
        "call i64 @llvm.umax.i64(");
    assertUpgrades(
        "call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0i32(i32* %p, i32 1)", "cta.i32.p0(");
    assertUpgrades(
        "call i8 @llvm.experimental.vector.reduce.add.i8.v2i8(<2 x i8> undef)",
        "@llvm.vector.reduce.add.v2i8(");
  }

  @Test
  void replacesADeclarationByOneOfTheSameName() {
    IrModule module =
        read("declare i32 @llvm.ctlz.i32(i32)\n" + function("", "call i32 @llvm.ctlz.i32(i32 1)"));
    Call call =
        (Call) requireNonNull(((Function) requireNonNull(module.global("f"))).entry().first());
    assertSame(module.global("llvm.ctlz.i32"), call.callee());
    assertEquals(
        "i32 (i32, i1)", call.callee() instanceof Function f ? f.valueType().toString() : "");
  }

  @Test
  void refusesARetiredNameWithAnotherSignature() {
    assertRefused("declare i64 @llvm.nvvm.brev32(i64)", "1:1", "must have the type i32 (i32)");
  }

  @Test
  void turnsDebugCallsIntoRecords() {
    IrModule module =
        read(
            function(
                    "i32 %a",
                    "call void @llvm.dbg.value(metadata i32 %b, metadata !0,"
                        + " metadata !DIExpression()), !dbg !0",
                    "%b = add i32 %a, 1")
                + "declare void @llvm.dbg.value(metadata, metadata, metadata)\n!0 = !{}");
    assertNull(module.global("llvm.dbg.value"));
    DebugRecord record = (DebugRecord) requireNonNull(module.functions().get(0).entry().first());
    assertEquals("value", record.kind());
    assertSame(record.next(), record.describedValue());
  }

  @Test
  void anInvokeNeverUnwinds() {
    assertPrints(
        """
        define i32 @f() personality ptr @f {
        entry:
          %r = invoke i32 @f() to label %done unwind label %pad
        done:
          ret i32 %r
        pad:
          %from = phi i32 [ 1, %entry ]
          %e = landingpad { ptr, i32 } cleanup catch ptr null
          ret i32 %from
        }
        """,
        "%r = call i32 @f()\n  br label %done", "ret i32 poison");
  }

  @Test
  void anIndirectBranchIsASwitch() {
    assertPrints(
        "@to = global ptr blockaddress(@f, %b)\n"
            + function("ptr %p", "indirectbr ptr %p, [label %a, label %b]", "a: ret void", "b:"),
        "@to = global ptr inttoptr (i32 1 to ptr)",
        "switch i32 %1, label %a [",
        "i32 1, label %b");
  }
}
