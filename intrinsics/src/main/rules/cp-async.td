// Asynchronous copies.

with Requires<sm_80, ptx(70)> {
  foreach cache in ["ca", "cg"], size in [4, 8, 16] if cache == "ca" || size == 16, partial in Bools in
    def : Intrinsic<"llvm.nvvm.cp.async.{cache}.shared.global.{size}{when(partial, ".s")}", void,
                    (ins Shared:$to, Global:$from, when(partial, i32:$size)),
                    "cp.async.{cache}.shared.global [$to], [$from], {size}{when(partial, ", $size")};">;
  def : Bare<"cp.async.commit.group", "cp.async.commit_group">;
  def : Intrinsic<"llvm.nvvm.cp.async.wait.group", void, (ins imm(i32):$pending), "cp.async.wait_group $pending;">;
}

with Requires<sm_90, ptx(80)> {
  def : Bare<"cp.async.bulk.commit.group", "cp.async.bulk.commit_group">;
  foreach read in optional(".read") in
    def : Intrinsic<"llvm.nvvm.cp.async.bulk.wait.group{read}", void, (ins imm(i32):$pending),
                    "cp.async.bulk.wait_group{read} $pending;">;
}
