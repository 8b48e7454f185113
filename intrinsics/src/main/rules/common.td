// Requirements and modifiers that several families share.

let HasClusters = sm_90 && ptx(78);
let HasBfloat = sm_80 && ptx(70);

enum Rounding = [rn, rz, rm, rp];
enum Scope = [cta, cluster, gpu, sys];

// The operands $a, $b and $c: the first `count` of them, all of one type, give one result.
class Simple<name, result, type, count, instruction> in
  def : Intrinsic<"llvm.nvvm.{name}", result, inputs(count, type),
                  "{instruction} $dst, {inputText(count)};">,
        Effects<Pure>;

// An instruction without operands.
class Bare<name, instruction> in
  def : Intrinsic<"llvm.nvvm.{name}", void, (ins), "{instruction};">;
