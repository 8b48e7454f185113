// Barriers of a warp, a CTA and a cluster.

with Effects<Synchronizes> {
  def : Intrinsic<"llvm.nvvm.bar.warp.sync", void, (ins i32:$mask), "bar.warp.sync $mask;">,
        Requires<sm_30, ptx(60)>, Doc<"Waits for the threads of the warp that the mask names.">;

  // bar is barrier.aligned: every thread of the warp runs the same instruction.
  foreach aligned in Bools, counted in Bools in with Requires<when(!aligned, sm_30 && ptx(60))> {
    class Barrier<action, type, result, vote> {
      let name = "llvm.nvvm.barrier.cta.{action}{when(aligned, ".aligned")}.{if counted then "count" else "all"}";
      fn operands(barrier, threads) = (ins barrier:$barrier, when(counted, threads:$threads), when(vote, i1:$vote));

      def : Intrinsic<name, result, operands(i32, i32),
                      "{if aligned then "bar" else "barrier"}.{action}{type} {when(vote, "$dst, ")}$barrier"
                        + "{when(counted, ", $threads")}{when(vote, ", $vote")};">;
      def : Intrinsic<name, result, operands(imm(i32), i32), refuse("takes a barrier from 0 to 15")>,
            Where<(unsigned($barrier) > 15)>;
      if counted in
        def : Intrinsic<name, result, operands(i32, imm(i32)),
                        refuse("takes a thread count that is a positive multiple of 32")>,
              Where<$threads % 32 != 0 || $threads < (if action == "arrive" then 1 else 0)>;
    }

    def : Barrier<"sync", "", void, false>, Doc<"Waits at one of the CTA's sixteen barriers.">;
    if counted in
      def : Barrier<"arrive", "", void, false>, Doc<"Arrives at one of the CTA's barriers without waiting.">;
    with Doc<"Waits at one of the CTA's barriers, and combines the threads' predicates."> {
      def : Barrier<"red.popc", ".u32", i32, true>;
      foreach op in ["and", "or"] in def : Barrier<"red.{op}", ".pred", i1, true>;
    }
  }

  foreach action in ["arrive", "arrive.relaxed", "wait"], aligned in optional(".aligned") in
    def : Bare<"barrier.cluster.{action}{aligned}", "barrier.cluster.{action}{aligned}">,
          Requires<HasClusters, when(action == "arrive.relaxed", ptx(80))>,
          Doc<"Arrives at or waits for the cluster's barrier.">;
}
