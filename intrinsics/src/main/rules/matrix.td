// A warp's loads and stores of 8 by 8 matrices.

foreach count in [1, 2, 4], trans in optional(".trans"), pointer in [Generic, Shared] {
  let shape = "sync.aligned.m8n8.x{count}{trans}";
  def : Intrinsic<"llvm.nvvm.ldmatrix.{shape}.b16.*", times(count, i32), (ins pointer:$address),
                  "ldmatrix.{shape}{space(pointer)}.b16 {$dst}, [$address];">,
        Requires<sm_75, ptx(65)>, Effects<Reads, OperandsOnly, Convergent>;
  def : Intrinsic<"llvm.nvvm.stmatrix.{shape}.b16.*", void, (ins pointer:$address, times(count, reg(i32)):$rows),
                  "stmatrix.{shape}{space(pointer)}.b16 [$address], {$rows};">,
        Requires<sm_90, ptx(78)>, Effects<Writes, OperandsOnly, Convergent>;
}
