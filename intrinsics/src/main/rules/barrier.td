// Barriers of a warp, a CTA and a cluster.

with Effects<Synchronizes> {
  def : Intrinsic<"llvm.nvvm.bar.warp.sync", void, (ins i32:$mask), "bar.warp.sync $mask;">,
        Requires<sm_30, ptx(60)>, Doc<"Waits for the threads of the warp that the mask names.">;

  // bar is barrier.aligned: every thread of the warp runs the same instruction.
  foreach form in [
    {name: ".aligned", ptx: "bar", needs: Anywhere},
    {name: "", ptx: "barrier", needs: sm_30 && ptx(60)},
  ], threads in [
    {name: "all", operand: [], text: ""},
    {name: "count", operand: i32:$threads, text: ", $threads"},
  ] in with Requires<form.needs> {
    fn name(action) = "llvm.nvvm.barrier.cta.{action}{form.name}.{threads.name}";
    let operands = (ins i32:$barrier, threads.operand);
    let text = "$barrier{threads.text}";

    def : Intrinsic<name("sync"), void, operands, "{form.ptx}.sync {text};">,
          Doc<"Waits at one of the CTA's sixteen barriers.">;
    if threads.name == "count" in
      def : Intrinsic<name("arrive"), void, operands, "{form.ptx}.arrive {text};">,
            Doc<"Arrives at one of the CTA's barriers without waiting.">;
    foreach op in ["popc", "and", "or"] in
      def : Intrinsic<name("red.{op}"), if op == "popc" then i32 else i1, (ins operands, i1:$vote),
                      "{form.ptx}.red.{op}.{if op == "popc" then "u32" else "pred"} $dst, {text}, $vote;">,
            Doc<"Waits at one of the CTA's barriers, and combines the threads' predicates.">;
  }

  foreach action in ["arrive", "arrive.relaxed", "wait"], aligned in optional(".aligned") in
    def : Bare<"barrier.cluster.{action}{aligned}", "barrier.cluster.{action}{aligned}">,
          Requires<HasClusters, when(action == "arrive.relaxed", ptx(80))>,
          Doc<"Arrives at or waits for the cluster's barrier.">;
}
