// Memory barriers and proxy fences.

class Same<name> in
  def : Bare<name, name>;

with Effects<Reads, Writes, Observable>, Doc<"Orders the thread's memory accesses."> {
  foreach level in ["cta", "gl", "sys"] in
    def : Same<"membar.{level}">;
  def : Same<"fence.sc.cluster">, Requires<HasClusters>;
  def : Same<"fence.mbarrier_init.release.cluster">, Requires<sm_90, ptx(80)>;

  foreach side in [{order: "acquire", space: "cluster"}, {order: "release", space: "cta"}] {
    let name = "{side.order}.sync_restrict.space.{side.space}.scope.cluster";
    let text = "{side.order}.sync_restrict::shared::{side.space}.cluster";
    with Requires<sm_90, ptx(86)> {
      def : Bare<"fence.{name}", "fence.{text}">;
      def : Bare<"fence.proxy.async_generic.{name}", "fence.proxy.async::generic.{text}">;
    }
  }

  with Doc<"Orders accesses made through different proxies."> {
    def : Same<"fence.proxy.alias">, Requires<sm_70, ptx(75)>;
    foreach space in ["", ".global", ".shared::cta", ".shared::cluster"] in
      def : Bare<"fence.proxy.async{replace(space, "::", "_")}", "fence.proxy.async{space}">,
            Requires<sm_90, ptx(80)>;

    foreach scope in Scope in with Requires<sm_90, ptx(83)> {
      def : Bare<"fence.proxy.tensormap_generic.release.{scope}",
                 "fence.proxy.tensormap::generic.release.{scope}">;
      def : Intrinsic<"llvm.nvvm.fence.proxy.tensormap_generic.acquire.{scope}", void,
                      (ins Generic:$map, imm(i32, [128]):$size),
                      "fence.proxy.tensormap::generic.acquire.{scope} [$map], $size;">;
    }
  }
}
