// A thread's asynchronous copies from global to shared memory.

with Requires<sm_80, ptx(70)>, Effects<Asynchronous> {
  foreach cache in [{level: "ca", sizes: [4, 8, 16]}, {level: "cg", sizes: [16]}], size in cache.sizes {
    let copy = "cp.async.{cache.level}.shared.global";
    let ends = (ins Shared:$to, Global:$from);
    let read = {type: i32, name: $read, broken: unsigned($read) > size, wanted: "at most {size} bytes"};
    def : Intrinsic<"llvm.nvvm.{copy}.{size}", void, ends, "{copy} [$to], [$from], {size};">,
          Doc<"Starts a copy of {size} bytes.">;
    def : Limited<"llvm.nvvm.{copy}.{size}.s", void, ends, read, [], "{copy} [$to], [$from], {size}, $read;">,
          Doc<"Starts a copy of {size} bytes, of which those not read are zero.">;
  }

  def : Bare<"cp.async.commit.group", "cp.async.commit_group">,
        Doc<"Makes a group of the copies started since the last one.">;
  def : Intrinsic<"llvm.nvvm.cp.async.wait.group", void, (ins imm(i32):$pending),
                  "cp.async.wait_group $pending;">,
        Doc<"Waits until at most that many groups are pending.">;
  def : Bare<"cp.async.wait.all", "cp.async.wait_all">, Doc<"Waits for all of the thread's copies.">;

  foreach noinc in optional(".noinc"), pointer in [Generic, Shared] {
    let name = "cp.async.mbarrier.arrive{noinc}{space(pointer)}";
    def : Intrinsic<"llvm.nvvm.{name}", void, (ins pointer:$barrier), "{name}.b64 [$barrier];">,
          Doc<"Arrives at an mbarrier once the thread's earlier copies are done.">;
  }
}
