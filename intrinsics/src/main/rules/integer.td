// Integer arithmetic and bit manipulation.

foreach int in [{name: "s", t: i16}, {name: "i", t: i32}, {name: "ll", t: i64}], u in optional("u") {
  let type = "{if u == "" then "s" else "u"}{int.t.bits}";
  def : Simple<"mulhi.{u}{int.name}", int.t, int.t, 2, "mul.hi.{type}">,
        Doc<"The upper half of a product.">;
  def : Simple<"sad.{u}{int.name}", int.t, int.t, 3, "sad.{type}">, Doc<"|a - b| + c.">;
  if int.t == i32 in
    def : Simple<"mul24.{u}i", i32, i32, 2, "mul24.lo.{type}">,
          Doc<"The low 32 bits of the product of two 24-bit numbers.">;
}

with Effects<Pure> {
  foreach a in ["s", "u"], b in ["s", "u"] in
    with Requires<sm_61, ptx(50)>, Doc<"Adds a dot product of packed integers to c."> {
      def : Simple<"idp4a.{a}.{b}", i32, i32, 3, "dp4a.{a}32.{b}32">;
      def : Intrinsic<"llvm.nvvm.idp2a.{a}.{b}", i32, (ins i32:$a, i32:$b, imm(i1, ["lo", "hi"]):$half, i32:$c),
                      "dp2a.$half.{a}32.{b}32 $dst, $a, $b, $c;">;
    }

  foreach s in ["s", "u"], t in [i32, i64] in
    def : Intrinsic<"llvm.nvvm.flo.{s}.*", i32, (ins t:$a, imm(i1, optional(".shiftamt")):$asShift),
                    "bfind$asShift.{s}{t.bits} $dst, $a;">,
          Doc<"The position of the highest bit that is not a sign bit.">;

  foreach side in ["l", "r"] in
    def : Intrinsic<"llvm.nvvm.fsh{side}.clamp.*", i32, (ins i32:$high, i32:$low, i32:$n),
                    "shf.{side}.clamp.b32 $dst, $low, $high, $n;">,
          Requires<sm_32>, Doc<"A funnel shift by at most 32 bits.">;

  with Doc<"Picks four bytes of the operands."> {
    foreach mode in ["", ".f4e", ".b4e"] in
      def : Simple<"prmt{mode}", i32, i32, 3, "prmt.b32{mode}">;
    foreach mode in ["rc8", "ecl", "ecr", "rc16"] in
      def : Intrinsic<"llvm.nvvm.prmt.{mode}", i32, (ins i32:$a, i32:$selector),
                      "prmt.b32.{mode} $dst, $a, 0, $selector;">;
  }
}

def : Simple<"fns", i32, i32, 3, "fns.b32">, Requires<sm_30, ptx(60)>,
      Doc<"The position of the c-th set bit of a, counted from bit b.">;

foreach mode in ["clamp", "wrap"] in with Requires<sm_70, ptx(76)> {
  def : Simple<"bmsk.{mode}", i32, i32, 2, "bmsk.{mode}.b32">, Doc<"A mask of b bits from bit a on.">;
  with Doc<"Extends the low b bits of a."> {
    def : Simple<"sext.{mode}", i32, i32, 2, "szext.{mode}.s32">;
    def : Simple<"zext.{mode}", i32, i32, 2, "szext.{mode}.u32">;
  }
}
