// Logic, shifts, bit fields and bit counts.

foreach t in [i1, i8, i16x2, i8x4] + Ints {
  let type = if t == i1 then "pred" else "b{width(t)}";
  foreach op in ["and", "or", "xor"] in
    def : Pat<(op t:$a, t:$b), "{op}.{type} $dst, $a, $b;">;
  def : Pat<(xor t:$a, t:(if t == i1 then 1 else -1)), "not.{type} $dst, $a;">;
}

// PTX takes the amount of a shift in 32 bits.
let Shifts = {shl: "shl.b", lshr: "shr.u", ashr: "shr.s"};

foreach op in keys(Shifts), t in Ints {
  let shift = "{Shifts[op]}{t.bits} $dst, $a";
  if t == i32 {
    def : Pat<(op t:$a, t:$n), "{shift}, $n;">;
  } else {
    def : Pat<(op t:$a, imm(t, 0..t.bits - 1):$n), "{shift}, $n;">;
    def : Pat<(op t:$a, reg(t):$n), ["cvt.u32.u{t.bits} $t, $n;", "{shift}, $t;"]>, Temps<i32:$t>;
  }
}
foreach op in keys(Shifts) in
  def : Pat<(op i64:$a, anyUses(i64:(zext i32:$n))), "{Shifts[op]}64 $dst, $a, $n;">;

foreach side in ["l", "r"] in
  def : Pat<("llvm.fsh{side}" i32:$high, i32:$low, i32:$n), "shf.{side}.wrap.b32 $dst, $low, $high, $n;">,
        Requires<sm_32>;

foreach t in [i32, i64] in with Where<optimizing> {
  let Amount = imm(t, 1..t.bits - 1);
  foreach shift in ["lshr", "ashr"] in
    def : Pat<(and (shift t:$a, Amount:$start), imm(t):$mask),
              "bfe.u{t.bits} $dst, $a, $start, {popcount($mask)};">,
          Where<0 < $mask, ($mask & ($mask + 1)) == 0, $start + popcount($mask) <= t.bits>;
  def : Pat<(ashr (shl t:$a, Amount:$left), Amount:$right),
            "bfe.s{t.bits} $dst, $a, {($right - $left)}, {t.bits - $right};">,
        Where<$right >= $left>;
}

foreach t in [i32, i64] {
  def : Pat<(llvm.bitreverse t:$a), "brev.b{t.bits} $dst, $a;">;

  // The counts come in 32 bits. That of zero is the width, so it may or may not be poison.
  foreach count in [
    {of: (llvm.ctpop t:$a), before: [], op: "popc", input: "$a", temps: []},
    {of: (llvm.ctlz t:$a, i1:_), before: [], op: "clz", input: "$a", temps: []},
    {of: (llvm.cttz t:$a, i1:_), before: "brev.b{t.bits} $r, $a;", op: "clz", input: "$r", temps: t:$r},
  ] in with Temps<count.temps> {
    fn into(result) = [count.before, "{count.op}.b{t.bits} {result}, {count.input};"];
    def : Pat<if t == i32 then count.of else i32:(trunc count.of), into($dst)>;
    if t == i64 in
      def : Pat<count.of, [into($t), "cvt.u64.u32 $dst, $t;"]>, Temps<i32:$t>;
  }
}
