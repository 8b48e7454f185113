// Barriers in shared memory.

foreach pointer in [Generic, Shared] in
  def : Intrinsic<"llvm.nvvm.mbarrier.init{space(pointer)}", void, (ins pointer:$barrier, i32:$count),
                  "mbarrier.init{space(pointer)}.b64 [$barrier], $count;">,
        Requires<sm_80, ptx(70)>;
