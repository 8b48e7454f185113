// Synchronisation of a warpgroup's matrix products. The products themselves have no intrinsics:
// front ends write them as inline assembly.

with Requires<sm_90a, ptx(80)>, Effects<Synchronizes> {
  def : Bare<"wgmma.fence.sync.aligned", "wgmma.fence.sync.aligned">,
        Doc<"Orders accesses to registers before the products that follow.">;
  def : Bare<"wgmma.commit_group.sync.aligned", "wgmma.commit_group.sync.aligned">,
        Doc<"Makes a group of the products started since the last one.">;
  def : Intrinsic<"llvm.nvvm.wgmma.wait_group.sync.aligned", void, (ins imm(i64):$pending),
                  "wgmma.wait_group.sync.aligned $pending;">,
        Doc<"Waits until at most that many groups are pending.">;
}
