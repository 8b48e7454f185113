// The fifth generation of tensor cores.

let HasTcgen05 = (sm_100a || sm_101a) && ptx(86) || (sm_100f || sm_101f || sm_110f) && ptx(88);
let HasTcgen05Integers = (sm_100a || sm_101a || sm_110a) && ptx(86);

enum Collector = [discard, lastuse, fill, use];
let Kinds = [
  {operand: imm(i32, ["f16", "tf32", "f8f6f4"]), needs: HasTcgen05},
  {operand: imm(i32, [3], ["i8"]), needs: HasTcgen05Integers},
];

with Effects<Synchronizes> {
  foreach access in ["ld", "st"] in
    def : Bare<"tcgen05.wait.{access}", "tcgen05.wait::{access}.sync.aligned">, Requires<HasTcgen05>;

  foreach sparse in Bools, kind in Kinds, a in [
    {name: "shared", type: i64, text: "$a", shift: "", collectors: Collector},
    {name: "tensor", type: Tensor, text: "[$a]", shift: "", collectors: Collector},
    {name: "tensor", type: Tensor, text: "[$a]", shift: ".ashift", collectors: ["discard", "lastuse"]},
  ] in
    def : Intrinsic<"llvm.nvvm.tcgen05.mma{when(sparse, ".sp")}.{a.name}{a.shift}", void,
                    (ins Tensor:$d, a.type:$a, i64:$b, i32:$idesc, i1:$enable, when(sparse, Tensor:$metadata),
                         kind.operand:$kind, imm(i32, 1..2):$group, imm(i32, a.collectors):$use),
                    "tcgen05.mma{when(sparse, ".sp")}.cta_group::$group.kind::$kind.collector::a::$use{a.shift} "
                      + "[$d], {a.text}, $b, {when(sparse, "[$metadata], ")}$idesc, $enable;">,
          Requires<kind.needs>;
}
