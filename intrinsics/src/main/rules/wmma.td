// A warp's matrix fragments.

enum Layout = [row, col];
let Half = times(8, f16x2);
let Float = times(8, f32);

with Requires<sm_70, ptx(63)> {
  foreach layout in Layout, pointer in [Generic, Global, Shared] {
    let form = "sync.aligned.{layout}.m16n16k16{space(pointer)}";
    foreach f in [{name: "a", t: "f16", of: Half}, {name: "b", t: "f16", of: Half}, {name: "c", t: "f32", of: Float}] in
      def : Intrinsic<"llvm.nvvm.wmma.m16n16k16.load.{f.name}.{layout}.stride.{f.t}.*", f.of,
                      (ins pointer:$address, i32:$stride),
                      "wmma.load.{f.name}.{form}.{f.t} {$dst}, [$address], $stride;">,
            Effects<Reads, OperandsOnly, Convergent>;
    def : Intrinsic<"llvm.nvvm.wmma.m16n16k16.store.d.{layout}.stride.f32.*", void,
                    (ins pointer:$address, times(8, reg(f32)):$d, i32:$stride),
                    "wmma.store.d.{form}.f32 [$address], {$d}, $stride;">,
          Effects<Writes, OperandsOnly, Convergent>;
  }
  foreach a in Layout, b in Layout in
    def : Intrinsic<"llvm.nvvm.wmma.m16n16k16.mma.{a}.{b}.f32.f32", Float,
                    (ins Half:$a, Half:$b, times(8, reg(f32)):$c),
                    "wmma.mma.sync.aligned.{a}.{b}.m16n16k16.f32.f32 {$dst}, {$a}, {$b}, {$c};">,
          Effects<Convergent>;
}
