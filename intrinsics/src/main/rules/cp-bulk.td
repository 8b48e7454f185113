// Asynchronous copies of a run of bytes.

let Bulk = "cp.async.bulk";

class Copy<name, before, after, instruction> in
  def : Limited<"llvm.nvvm.{Bulk}.{name}", void, before, sizeInSteps(i32, 16), after, "{Bulk}.{instruction};">;

with Requires<HasBulkCopies>, Effects<Asynchronous> {
  with Doc<"Starts a copy to shared memory, whose bytes an mbarrier counts."> {
    def : Copy<"global.to.shared.cluster", [SharedCluster:$to, Shared:$barrier, Global:$from],
               [i16:$ctas, i64:$policy, Flag:$multicast, Flag:$hint],
               "shared::cluster.global{CompletesMbarrier}{Multicast.modifier}{CacheHint.modifier} "
                 + "[$to], [$from], $size, [$barrier]{Multicast.operand}{CacheHint.operand}">;
    def : Copy<"global.to.shared.cta", [Shared:$to, Shared:$barrier, Global:$from], [i64:$policy, Flag:$hint],
               "shared::cta.global{CompletesMbarrier}{CacheHint.modifier} "
                 + "[$to], [$from], $size, [$barrier]{CacheHint.operand}">,
          Requires<ptx(86)>;
    def : Copy<"shared.cta.to.cluster", [SharedCluster:$to, Shared:$barrier, Shared:$from], [],
               "shared::cluster.shared::cta{CompletesMbarrier} [$to], [$from], $size, [$barrier]">;
  }

  foreach masked in Bools in
    def : Copy<"shared.cta.to.global{when(masked, ".bytemask")}", [Global:$to, Shared:$from],
               [i64:$policy, Flag:$hint, when(masked, i16:$mask)],
               "global.shared::cta.bulk_group{CacheHint.modifier}{when(masked, ".cp_mask")} "
                 + "[$to], [$from], $size{CacheHint.operand}{when(masked, ", $mask")}">,
          Requires<when(masked, sm_100 && ptx(86))>,
          Doc<"Starts a copy to global memory, as part of a bulk group.">;

  def : Copy<"prefetch.L2", [Global:$from], [i64:$policy, Flag:$hint],
             "prefetch.L2.global{CacheHint.modifier} [$from], $size{CacheHint.operand}">,
        Doc<"Starts to bring bytes into the L2 cache.">;

  def : Bare<"{Bulk}.commit.group", "{Bulk}.commit_group">,
        Doc<"Makes a group of the bulk copies started since the last one.">;
  foreach read in optional(".read") in
    def : Intrinsic<"llvm.nvvm.{Bulk}.wait.group{read}", void, (ins imm(i32):$pending),
                    "{Bulk}.wait_group{read} $pending;">,
          Doc<"Waits until at most that many groups have yet to {if read == "" then "finish" else "read"}.">;
}

foreach p in [{type: Generic, name: "", space: ""}, {type: Shared, name: ".shared.cta", space: ".shared::cta"}] in
  def : Limited<"llvm.nvvm.st.bulk{p.name}", void, [p.type:$to], sizeInSteps(i64, 8), [imm(i64, [0]):$value],
                "st.bulk{p.space} [$to], $size, $value;">,
        Requires<sm_100, ptx(86)>, Effects<Writes, OperandsOnly>, Doc<"Fills shared memory with zeros.">;
