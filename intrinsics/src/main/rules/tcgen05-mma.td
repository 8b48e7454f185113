// The matrix products of the fifth generation of tensor cores. D is in tensor memory and B in shared
// memory; $accumulate says whether D is added to.

// What becomes of the copy of a matrix that the tensor core keeps between products.
enum Collector = [discard, lastuse, fill, use];

let Kinds = [
  {operand: imm(i32, ["f16", "tf32", "f8f6f4"]), needs: Anywhere},
  {operand: imm(i32, [3], ["i8"]), needs: sm_100a || sm_101a || sm_110a},
];
// The kinds that can scale D down by a power of two first.
let ScalingKinds = [{operand: imm(i32, ["f16", "tf32"]), needs: Sm100Family}];

let BlockScalings = [
  {kind: "mxf8f6f4", blocks: optional(".block32")},
  {kind: "mxf4", blocks: optional(".block32")},
  {kind: "mxf4nvf4", blocks: [".block16", ".block32"]},
];

// A is a descriptor of shared memory, or an address in tensor memory, whose rows can then be shifted.
let Sources = [
  {name: "shared", type: reg(i64), text: "$a", shifts: [""]},
  {name: "tensor", type: Tensor, text: "[$a]", shifts: optional(".ashift")},
];

foreach sparse in Bools, a in Sources in with Requires<HasTcgen05>, Effects<Asynchronous> {
  let sp = when(sparse, ".sp");
  let matrices = [Tensor:$d, a.type:$a, reg(i64):$b, i32:$descriptor, i1:$accumulate, when(sparse, Tensor:$metadata)];
  let matrixText = "[$d], {a.text}, $b, {when(sparse, "[$metadata], ")}$descriptor";

  foreach shift in a.shifts, scaled in Bools, kind in (if scaled then ScalingKinds else Kinds) in
  with Requires<kind.needs> {
    let name = "llvm.nvvm.tcgen05.mma{sp}.{a.name}{when(scaled, ".scale_d")}";
    let operands = [matrices, when(scaled, imm(i64, 0..15):$scale)];
    let ending = "$accumulate{when(scaled, ", $scale")}";
    // Rows that shift cannot be kept.
    let collector = imm(i32, if shift == "" then Collector else ["discard", "lastuse"]);

    def : Intrinsic<"{name}{shift}", void, (ins operands, kind.operand:$kind, imm(i32, 1..2):$ctas, collector:$use),
                    "tcgen05.mma{sp}.cta_group::$ctas.kind::$kind.collector::a::$use{shift} {matrixText}, {ending};">,
          Doc<"Starts a matrix product.">;
    foreach ctas in 1..2 in
      def : Intrinsic<"{name}.disable_output_lane.cg{ctas}{shift}", void,
                      (ins operands, vec(4 * ctas, i32):$disabled, kind.operand:$kind, collector:$use),
                      "tcgen05.mma{sp}.cta_group::{ctas}.kind::$kind{shift}.collector::a::$use "
                        + "{matrixText}, {$disabled}, {ending};">,
            Doc<"Starts a matrix product that leaves some lanes of D as they are.">;
  }

  foreach s in BlockScalings, block in s.blocks in
    def : Intrinsic<"llvm.nvvm.tcgen05.mma{sp}.{a.name}.{s.kind}.block_scale{block}", void,
                    (ins matrices, Tensor:$scaleA, Tensor:$scaleB, imm(i32, 1..2):$ctas, imm(i32, Collector):$use),
                    "tcgen05.mma{sp}.cta_group::$ctas.kind::{s.kind}.block_scale{block}.collector::a::$use "
                      + "{matrixText}, [$scaleA], [$scaleB], $accumulate;">,
          Requires<ptx(88), when(sparse && s.kind != "mxf8f6f4", Tcgen05Specific)>,
          Doc<"Starts a matrix product whose inputs have a scale factor for each block of elements.">;

  foreach masked in Bools, kind in Kinds in
    def : Intrinsic<"llvm.nvvm.tcgen05.mma.ws{sp}.{a.name}{when(masked, ".zero_col_mask")}", void,
                    (ins matrices, when(masked, reg(i64):$zeroColumns), kind.operand:$kind,
                         imm(i32, 0..3):$buffer, imm(i32, Collector):$use),
                    "tcgen05.mma.ws{sp}.cta_group::1.kind::$kind.collector::b$buffer::$use "
                      + "{matrixText}, $accumulate{when(masked, ", $zeroColumns")};">,
          Requires<kind.needs>, Doc<"Starts a weight-stationary matrix product, which can keep B.">;
}
