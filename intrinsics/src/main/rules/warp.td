// Exchanges between the threads of a warp.

// shfl and vote without .sync take the warp to be converged, which from sm_70 on it need not be.
class Converged<name, result, operands, text> {
  def : Intrinsic<"llvm.nvvm.{name}", result, operands, text>;
  def : Intrinsic<"llvm.nvvm.{name}", result, operands,
                  refuse("does not exist on sm_70 and later from PTX 6.4 on; use the .sync form")>,
        Where<targets(70, 64)>;
}

let HasSync = sm_30 && ptx(60);

with Effects<Observable, Convergent> {
  foreach mode in ["up", "down", "bfly", "idx"], t in [i32, f32], valid in Bools in
    with Doc<"Reads a value from another lane."> {
      let name = "{mode}.{t}{when(valid, "p")}";
      let result = [t, when(valid, i1)];
      let operands = (ins t:$value, i32:$lane, i32:$clamp);
      let text = "{mode}.b32 $dst[0]{when(valid, "|$dst[1]")}, $value, $lane, $clamp";
      def : Intrinsic<"llvm.nvvm.shfl.sync.{name}", result, (ins i32:$mask, operands),
                      "shfl.sync.{text}, $mask;">,
            Requires<HasSync>;
      def : Converged<"shfl.{name}", result, operands, "shfl.{text};">, Requires<sm_30>;
    }

  foreach mode in ["all", "any", "uni", "ballot"] in with Doc<"Combines the lanes' predicates."> {
    let result = if mode == "ballot" then i32 else i1;
    let text = "{mode}.{if mode == "ballot" then "b32" else "pred"} $dst, $vote";
    def : Intrinsic<"llvm.nvvm.vote.{mode}.sync", result, (ins i32:$mask, i1:$vote),
                    "vote.sync.{text}, $mask;">,
          Requires<HasSync>;
    def : Converged<"vote.{mode}", result, (ins i1:$vote), "vote.{text};">;
  }

  foreach t in [i32, i64] in with Requires<sm_70, ptx(60)>, Doc<"Finds the lanes that have the same value."> {
    def : Intrinsic<"llvm.nvvm.match.any.sync.{t}", i32, (ins i32:$mask, t:$value),
                    "match.any.sync.b{t.bits} $dst, $value, $mask;">;
    def : Intrinsic<"llvm.nvvm.match.all.sync.{t}p", [i32, i1], (ins i32:$mask, t:$value),
                    "match.all.sync.b{t.bits} $dst[0]|$dst[1], $value, $mask;">;
  }

  class Redux<name, t, operation> in
    def : Intrinsic<"llvm.nvvm.redux.sync.{name}", t, (ins t:$value, i32:$mask),
                    "redux.sync.{operation} $dst, $value, $mask;">,
          Doc<"Reduces the lanes' values.">;

  with Requires<sm_80, ptx(70)> {
    foreach op in ["add", "min", "max"] in def : Redux<op, i32, "{op}.s32">;
    foreach op in ["min", "max"] in def : Redux<"u{op}", i32, "{op}.u32">;
    foreach op in ["and", "or", "xor"] in def : Redux<op, i32, "{op}.b32">;
  }
  foreach op in ["min", "max"], abs in optional(".abs"), nan in optional(".NaN") in
    def : Redux<"f{op}{abs}{nan}", f32, "{op}{abs}{nan}.f32">,
          Requires<sm_100a && ptx(86) || sm_100f && ptx(88)>;

  def : Intrinsic<"llvm.nvvm.activemask", i32, (ins), "activemask.b32 $dst;">,
        Requires<sm_30, ptx(62)>, Doc<"The lanes that are running this instruction.">;
  def : Intrinsic<"llvm.nvvm.elect.sync", [i32, i1], (ins i32:$mask), "elect.sync $dst[0]|$dst[1], $mask;">,
        Requires<sm_90, ptx(80)>, Doc<"Elects one lane: gives its number, and whether it is this one.">;
}
