// Synchronisation of the warpgroup's matrix instructions.

with Requires<sm_90a, ptx(80)>, Effects<Synchronizes> {
  foreach action in ["fence", "commit_group"] in
    def : Bare<"wgmma.{action}.sync.aligned", "wgmma.{action}.sync.aligned">;
  def : Intrinsic<"llvm.nvvm.wgmma.wait_group.sync.aligned", void, (ins imm(i64):$pending),
                  "wgmma.wait_group.sync.aligned $pending;">;
}
