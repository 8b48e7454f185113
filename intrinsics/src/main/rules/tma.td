// The tensor memory accelerator: asynchronous copies of a box of a tensor that a tensor map describes.

let Copy = "cp.async.bulk.tensor";

// The address of a tensor map takes no offset.
let Map = reg(Generic);

// The ways to choose the box. Each takes coordinates, and im2col loads take 16-bit offsets too.
fn mode(text, rank, coordinates, offsets) = {
  name: "{replace(text, "::", ".")}.{rank}d", text: text, rank: rank,
  operands: [times(coordinates, i32):$at, when(offsets > 0, times(offsets, i16):$offsets)],
  offsets: when(offsets > 0, ", {$offsets}"),
  needs: Anywhere, needsForCta: Anywhere,
};
let Blackwell = {needs: HasTcgen05, needsForCta: sm_100};

let Tiles = [mode("tile", rank, rank, 0) for rank in 1..5];
let Loads = Tiles
  + [mode("im2col", rank, rank, rank - 2) for rank in 3..5]
  + [mode("im2col::w", rank, rank, 2) + Blackwell for rank in 3..5]
  + [mode("im2col::w::128", rank, rank, 2) + Blackwell + {needsForCta: HasTcgen05} for rank in 3..5]
  + [mode("tile::gather4", 2, 5, 0) + Blackwell];
let Stores = Tiles + [mode("im2col", rank, rank, 0) + {text: "im2col_no_offs"} for rank in 3..5];
let Scatter = mode("tile::scatter4", 2, 5, 0) + Blackwell;

// A load into a cluster may signal the mbarrier of either CTA of a pair.
let CtaGroups = [
  {operand: imm(i32, [""]), needs: Anywhere},
  {operand: imm(i32, 1..2, [".cta_group::1", ".cta_group::2"]), needs: HasTcgen05},
];

enum Reduction = [add, min, max, inc, dec, and, or, xor];

class Store<name, instruction, operation, m> in
  def : Intrinsic<"llvm.nvvm.{Copy}.{name}.{m.name}", void,
                  (ins Shared:$from, Map:$map, m.operands, i64:$policy, Flag:$hint),
                  "{instruction}.{m.rank}d.global.shared::cta{operation}.{m.text}.bulk_group{CacheHint.modifier} "
                    + "[$map, {$at}], [$from]{CacheHint.operand};">,
        Requires<m.needs>;

with Requires<HasBulkCopies>, Effects<Asynchronous> {
  foreach m in Loads {
    let source = "global.{m.text}{CompletesMbarrier}";
    let operands = "[$to], [$map, {$at}], [$barrier]{m.offsets}";

    foreach group in CtaGroups in
      def : Intrinsic<"llvm.nvvm.{Copy}.g2s.{m.name}", void,
                      (ins SharedCluster:$to, Shared:$barrier, Map:$map, m.operands, i16:$ctas, i64:$policy,
                           Flag:$multicast, Flag:$hint, group.operand:$group),
                      "{Copy}.{m.rank}d.shared::cluster.{source}{Multicast.modifier}{CacheHint.modifier}$group "
                        + "{operands}{Multicast.operand}{CacheHint.operand};">,
            Requires<m.needs, group.needs>,
            Doc<"Starts to load a box into the cluster's shared memory. An mbarrier counts the bytes.">;

    def : Intrinsic<"llvm.nvvm.{Copy}.g2s.cta.{m.name}", void,
                    (ins Shared:$to, Shared:$barrier, Map:$map, m.operands, i64:$policy, Flag:$hint),
                    "{Copy}.{m.rank}d.shared::cta.{source}{CacheHint.modifier} {operands}{CacheHint.operand};">,
          Requires<m.needsForCta, ptx(86)>,
          Doc<"Starts to load a box into the CTA's shared memory. An mbarrier counts the bytes.">;

    def : Intrinsic<"llvm.nvvm.{Copy}.prefetch.{m.name}", void,
                    (ins Map:$map, m.operands, i64:$policy, Flag:$hint),
                    "cp.async.bulk.prefetch.tensor.{m.rank}d.L2.global.{m.text}{CacheHint.modifier} "
                      + "[$map, {$at}]{m.offsets}{CacheHint.operand};">,
          Requires<m.needs>, Doc<"Starts to bring a box into the L2 cache.">;
  }

  foreach m in Stores + [Scatter] in
    def : Store<"s2g", Copy, "", m>, Doc<"Starts to store a box from shared memory, as part of a bulk group.">;

  foreach m in Stores, operation in Reduction in
    def : Store<"reduce.{operation}", "cp.reduce.async.bulk.tensor", ".{operation}", m>,
          Doc<"Starts to combine a box in shared memory into the tensor, as part of a bulk group.">;
}
