package dev.jllc.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jllc.dsl.build.UserRules;
import dev.jllc.dsl.runtime.RuleSet;
import dev.jllc.ir.diag.InputError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest {
  private static final RuleSet RULES =
      UserRules.compile(
          "test.td",
          """
          def : Pat<(add i32:$a, reg(i32):$b), "add $dst, $a, $b;">;
          def : Pat<(add (mul i32:$a, i32:$b), i32:$c), "mad $dst, $a, $b, $c;">;
          def : Pat<(sub anyUses((shl i32:$a, imm(i32, 1..4):$n)), i32:$b),
                    "scaled $dst, $a, {pow2($n)}, $b;">, Where<$n != 3>;
          def : Pat<(icmp.ult i64:$a, i64:$b), "below $dst, $a, $b;">;
          def : Pat<(fdiv f32:1, f32:$b), "rcp{when(has($dst, "afn"), ".approx")} $dst, $b;">;
          def : Pat<(llvm.ctpop i32:$a), "new $dst, $a;">, Requires<sm_90, ptx(81)>, Priority<1>;
          def : Pat<(llvm.ctpop i32:$a), ["old $t, $a;", "fix $dst, $t;"]>, Temps<i32:$t>, Requires<sm_70>;

          def : Intrinsic<"llvm.nvvm.copy.*", void,
                          (ins AnyPointer:$p, imm(i32, [1, 2, 8], ["x", "y", "z"]):$kind, i64:$policy, Flag:$hint),
                          "copy.$kind.u{bits($p)} [$p]{when($hint, ", $policy")}, $p, $$L;">;
          def : Intrinsic<"llvm.nvvm.lists", [i32, i128, i1], (ins times(2, i32):$a, vec(2, i32):$v, i128:$q),
                          "lists {$dst}, {$a}, $v[1], $q;">;
          def : Intrinsic<"llvm.nvvm.floats", vec(2, f32), (ins vec(4, f32):$f), "floats {$dst}, {$f};">;
          def : Intrinsic<"llvm.nvvm.update", vec(2, i32), (ins vec(2, i32):$v), "update {$dst};">, Tied<$v>;
          def : Intrinsic<"llvm.nvvm.gone", void, (ins), refuse("is gone")>;
          """);

  private static String select(String architecture, String body) {
    return new RecordingEmitter(architecture).select(RULES, body.replace(" ; ", "\n"));
  }

  private static String refusal(String architecture, String body) {
    InputError error = assertThrows(InputError.class, () -> select(architecture, body));
    return error.diagnostics().get(0).message();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          %r = add i32 5, 7                                          => add d0, 5, reg7;
          %m = mul i32 %a, %b ; %r = add i32 %m, %c                  => mad d0, a, b, c;
          %m = mul i32 %a, %b ; %r = add i32 %c, %m                  => mad d0, a, b, c;
          %m = mul i32 %a, %b ; %r = add i32 %m, %m                  => add d0, m, m;
          %m = shl i32 %a, 4 ; %r = sub i32 %m, %m                   => scaled d0, a, 16, m;
          %m = shl i32 %a, 3 ; %r = sub i32 %m, %b                   =>
          %m = shl i32 %a, 5 ; %r = sub i32 %m, %b                   =>
          %m = shl i32 %a, %c ; %r = sub i32 %m, %b                  =>
          %r = icmp ult ptr %p, %p                                   => below d0, p, p;
          %r = icmp ult ptr addrspace(3) %s, %s                      =>
          %r = icmp slt i64 %w, %w                                   =>
          %r = fdiv float 1.0, %x                                    => rcp d0, x;
          %r = fdiv afn float 1.0, %x                                => rcp.approx d0, x;
          %r = fdiv float 2.0, %x                                    =>
          call void @llvm.nvvm.copy.p0(ptr %p, i32 8, i64 %w, i1 0)  => copy.z.u64 [address of p], p, $L;
          call void @llvm.nvvm.copy.p3(ptr addrspace(3) %s, i32 2, i64 %w, i1 1) => copy.y.u32 [address of s], w, s, $L;
          %r = call { i32, i128, i1 } @llvm.nvvm.lists(i32 %a, i32 1, <2 x i32> %v, i128 %q) => lists {d0, wide1, d3}, {a, 1}, v1, q;
          %r = call <2 x i32> @llvm.nvvm.update(<2 x i32> %v)        => d0 = v0; d1 = v1; update {d0, d1};
          call void @llvm.nvvm.unknown()                             =>
          """)
  void selects(String body, String ptx) {
    assertEquals(ptx, select("sm_90", body));
  }

  @Test
  void vectorsOfFloatsGoLaneByLaneWhetherOrNotTheTargetPairsThem() {
    String call = "%r = call <2 x float> @llvm.nvvm.floats(<4 x float> %f)";
    assertEquals("floats {d0, d1}, {f0, f1, f2, f3};", select("sm_90", call));
    assertEquals(
        "mov.b64 {t2, t3}, f0; mov.b64 {t4, t5}, f1; floats {t0, t1}, {t2, t3, t4, t5};"
            + " mov.b64 d0, {t0, t1};",
        select("sm_100", call));
  }

  @Test
  void takesTheBestRuleThatTheTargetHasAndRecordsItsVersion() {
    String call = "%r = call i32 @llvm.ctpop.i32(i32 %a)";
    RecordingEmitter hopper = new RecordingEmitter("sm_90");
    assertEquals("new d0, a;", hopper.select(RULES, call));
    assertEquals(81, hopper.subtarget().neededPtx());
    assertEquals("old t0, a; fix d0, t0;", select("sm_80", call));
    assertEquals("llvm.ctpop.i32 needs sm_70, but the target is sm_60", refusal("sm_60", call));
  }

  @Test
  void aRuleMayRefuse() {
    assertEquals("llvm.nvvm.gone is gone", refusal("sm_90", "call void @llvm.nvvm.gone()"));
  }

  @Test
  void aSetGoesBeforeThoseThatItFallsBackOn() {
    RuleSet both =
        UserRules.compile("my.td", "def : Pat<(add i32:$a, i32:1), \"inc $dst, $a;\">;")
            .orElse(RULES);
    assertEquals("inc d0, a;", new RecordingEmitter("sm_90").select(both, "%r = add i32 1, %a"));
    assertEquals(
        "add d0, a, b;", new RecordingEmitter("sm_90").select(both, "%r = add i32 %a, %b"));
    assertNull(new RecordingEmitter("sm_90").select(both, "%r = add i64 %w, 1"));
  }

  @Test
  void aFamilyMayHaveMoreRulesThanFitInOneMethod() {
    RuleSet many =
        UserRules.compile(
            "many.td",
            """
            foreach n in 0..599 in
              def : Intrinsic<"llvm.nvvm.n{n}", void, (ins imm(i32):$a), "n {($a + n)};">;
            """);
    assertEquals(
        "n 600;", new RecordingEmitter("sm_90").select(many, "call void @llvm.nvvm.n599(i32 1)"));
  }
}
