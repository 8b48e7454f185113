// A warp's loads, stores and transposes of the small matrices that mma takes.

// `registers` is what a thread holds of each matrix.
let Halves = {shape: "m8n8", registers: 1, layouts: optional(".trans"), types: ["b16"]};
let Widened = ["b8x16.{format}" for format in PaddedFormat];

let Loads = [
  Halves + {needs: sm_75 && ptx(65)},
  {shape: "m16n16", registers: 2, layouts: [".trans"], types: ["b8"] + Widened, needs: BlackwellFamilies},
  {shape: "m8n16", registers: 1, layouts: [""], types: Widened, needs: BlackwellFamilies},
];
let Stores = [
  Halves + {needs: sm_90 && ptx(78)},
  {shape: "m16n8", registers: 1, layouts: [".trans"], types: ["b8"], needs: BlackwellFamilies},
];

foreach count in [1, 2, 4], pointer in [Generic, Shared] {
  foreach m in Loads if count * m.registers <= 4, layout in m.layouts, type in m.types {
    let load = "ldmatrix.sync.aligned.{m.shape}.x{count}{layout}";
    def : Intrinsic<"llvm.nvvm.{load}.{type}.*", times(count * m.registers, i32), (ins pointer:$row),
                    "{load}{space(pointer)}.{type} {$dst}, [$row];">,
          Requires<m.needs>, Effects<Reads, Convergent>,
          Doc<"Loads matrices from shared memory. Each thread gives the address of one row.">;
  }
  foreach m in Stores, layout in m.layouts, type in m.types {
    let store = "stmatrix.sync.aligned.{m.shape}.x{count}{layout}";
    def : Intrinsic<"llvm.nvvm.{store}.{type}.*", void, (ins pointer:$row, times(count, reg(i32)):$values),
                    "{store}{space(pointer)}.{type} [$row], {$values};">,
          Requires<m.needs>, Effects<Writes, Convergent>,
          Doc<"Stores matrices to shared memory. Each thread gives the address of one row.">;
  }
}

let Transpose = "movmatrix.sync.aligned.m8n8.trans.b16";
def : Intrinsic<"llvm.nvvm.{Transpose}", i32, (ins reg(i32):$a), "{Transpose} $dst, $a;">,
      Requires<sm_75, ptx(78)>, Effects<Convergent>, Doc<"Transposes a matrix across the warp.">;
