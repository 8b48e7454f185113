// A warp's matrix products.

def : Intrinsic<"llvm.nvvm.mma.m16n8k16.row.col.f32.f32", times(4, f32),
                (ins times(4, f16x2):$a, times(2, f16x2):$b, times(4, reg(f32)):$c),
                "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {$dst}, {$a}, {$b}, {$c};">,
      Requires<sm_80, ptx(70)>, Effects<Convergent>;
