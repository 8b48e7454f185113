// Conversions, down to the 8-, 6- and 4-bit floats.

let Ints = [
  {name: "i", t: i32, ptx: "s32"}, {name: "ui", t: i32, ptx: "u32"},
  {name: "ll", t: i64, ptx: "s64"}, {name: "ull", t: i64, ptx: "u64"},
];

// ptxas takes no immediate in some of these, so all read registers.
class Convert<name, to, from, count, modifiers> in
  def : Simple<name, to, reg(from), count, "cvt.{modifiers}">;

foreach r in Rounding in with Doc<"Converts with the rounding that the name gives."> {
  foreach int in Ints, real in [{name: "f", t: f32}, {name: "d", t: f64}] {
    def : Convert<"{int.name}2{real.name}.{r}", real.t, int.t, 1, "{r}.{real.t}.{int.ptx}">;
    foreach ftz in optional(".ftz") if ftz == "" || real.t == f32 in
      def : Convert<"{real.name}2{int.name}.{r}{ftz}", int.t, real.t, 1, "{r}i{ftz}.{int.ptx}.{real.t}">;
  }
  foreach ftz in optional(".ftz") in
    def : Convert<"d2f.{r}{ftz}", f32, f64, 1, "{r}{ftz}.f32.f64">;
}

with Effects<Pure>, Doc<"Splits a double into its words, or joins them."> {
  def : Intrinsic<"llvm.nvvm.d2i.lo", i32, (ins reg(f64):$a), "mov.b64 {$dst, $high}, $a;">, Temps<i32:$high>;
  def : Intrinsic<"llvm.nvvm.d2i.hi", i32, (ins reg(f64):$a), "mov.b64 {$low, $dst}, $a;">, Temps<i32:$low>;
  def : Intrinsic<"llvm.nvvm.lohi.i2d", f64, each(reg(i32), [$low, $high]), "mov.b64 $dst, {$low, $high};">;
}

let HasStochasticRounding = (sm_100a || sm_103a) && ptx(87);
let HasNarrowFloats = (sm_100a || sm_101a || sm_120a) && ptx(86)
                   || (sm_100f || sm_101f || sm_110f || sm_120f) && ptx(88);

with Doc<"Narrows floats to 16 bits or to tf32. Of a pair, the first goes to the upper half."> {
  foreach ftz in optional(".ftz") in
    def : Convert<"f2h.rn{ftz}", i16, f32, 1, "rn{ftz}.f16.f32">;

  foreach relu in optional(".relu"), finite in optional(".satfinite") {
    let clamp = relu + finite;
    foreach t in [f16, bf16] {
      foreach r in ["rn", "rz"] in with Requires<when(finite != "", ptx(81))> {
        def : Convert<"f2{t}.{r}{clamp}", t, f32, 1, "{r}{clamp}.{t}.f32">,
              Requires<when(t == bf16 || clamp != "", HasBfloat)>;
        def : Convert<"ff2{t}x2.{r}{clamp}", vec(2, t), f32, 2, "{r}{clamp}.{t}x2.f32">, Requires<HasBfloat>;
      }
      def : Intrinsic<"llvm.nvvm.ff2{t}x2.rs{clamp}", vec(2, t), (ins inputs(2, reg(f32)), reg(i32):$random),
                      "cvt.rs{clamp}.{t}x2.f32 $dst, $a, $b, $random;">,
            Requires<HasStochasticRounding>, Effects<Pure>;
    }
    foreach r in ["rn", "rz"] in
      def : Convert<"f2tf32.{r}{clamp}", i32, f32, 1, "{r}{clamp}.tf32.f32">,
            Requires<if finite == "" then sm_90 && ptx(78) else sm_100 && ptx(86)>;
    if relu == "" in
      def : Convert<"f2tf32.rna{finite}", i32, f32, 1, "rna{finite}.tf32.f32">,
            Requires<sm_80, ptx(if finite == "" then 70 else 81)>;
  }
}

with Effects<Pure>, Doc<"Converts to or from packed floats of 8, 6 or 4 bits."> {
  foreach relu in optional(".relu") {
    foreach t in ["e4m3x2", "e5m2x2"] in with Requires<sm_89 && ptx(81) || sm_90 && ptx(78)> {
      def : Convert<"ff.to.{t}.rn{relu}", i16, f32, 2, "rn.satfinite{relu}.{t}.f32">;
      def : Convert<"f16x2.to.{t}.rn{relu}", i16, f16x2, 1, "rn.satfinite{relu}.{t}.f16x2">;
      def : Convert<"{t}.to.f16x2.rn{relu}", f16x2, i16, 1, "rn{relu}.f16x2.{t}">;
    }

    with Requires<HasNarrowFloats> {
      foreach t in ["e2m3x2", "e3m2x2"] {
        def : Convert<"ff.to.{t}.rn{relu}.satfinite", i16, f32, 2, "rn.satfinite{relu}.{t}.f32">;
        def : Convert<"{t}.to.f16x2.rn{relu}", f16x2, i16, 1, "rn{relu}.f16x2.{t}">;
      }

      // A pair of 4-bit floats needs an 8-bit register, which only a block can declare.
      fn withByte(statements) = ["{", ".reg .b8 %e2m1x2;", statements, "}"];
      def : Intrinsic<"llvm.nvvm.ff.to.e2m1x2.rn{relu}.satfinite", i16, inputs(2, reg(f32)),
                      withByte(["cvt.rn.satfinite{relu}.e2m1x2.f32 %e2m1x2, $a, $b;",
                                "cvt.u16.u8 $dst, %e2m1x2;"])>;
      def : Intrinsic<"llvm.nvvm.e2m1x2.to.f16x2.rn{relu}", f16x2, (ins reg(i16):$a),
                      withByte(["cvt.u8.u16 %e2m1x2, $a;", "cvt.rn{relu}.f16x2.e2m1x2 $dst, %e2m1x2;"])>;
    }

    foreach t in ["e4m3x4", "e5m2x4", "e2m3x4", "e3m2x4", "e2m1x4"] in
      def : Intrinsic<"llvm.nvvm.f32x4.to.{t}.rs{relu}.satfinite", if t == "e2m1x4" then i16 else i8x4,
                      (ins vec(4, f32):$a, reg(i32):$random),
                      "cvt.rs{relu}.satfinite.{t}.f32 $dst, {$a}, $random;">,
            Requires<HasStochasticRounding>;
  }

  with Requires<HasNarrowFloats> {
    foreach r in ["rz", "rp"], finite in optional(".satfinite") {
      def : Convert<"ff.to.ue8m0x2.{r}{finite}", i16, f32, 2, "{r}{finite}.ue8m0x2.f32">;
      def : Convert<"bf16x2.to.ue8m0x2.{r}{finite}", i16, bf16x2, 1, "{r}{finite}.ue8m0x2.bf16x2">;
    }
    def : Convert<"ue8m0x2.to.bf16x2", bf16x2, i16, 1, "rn.bf16x2.ue8m0x2">;
  }
}
