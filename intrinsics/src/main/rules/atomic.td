// Atomic operations with the scope of a CTA or of the system.

foreach scope in ["cta", "sys"], pointer in [Generic, Global, Shared] {
  class Atom<op, t, type, values> in
    def : Intrinsic<"llvm.nvvm.atomic.{op}.gen.{if t == f32 || t == f64 then "f" else "i"}.{scope}.*", t,
                    (ins pointer:$address, inputs(values, t)),
                    "atom.{scope}{space(pointer)}.{op}.{type} $dst, [$address], {inputText(values)};">,
          Requires<sm_60, ptx(50)>, Effects<Reads, Writes, OperandsOnly>,
          Doc<"Updates memory atomically, and gives its old value.">;

  foreach t in [i32, i64] {
    def : Atom<"add", t, if t == i32 then "s32" else "u64", 1>;
    foreach op in ["and", "or", "xor", "exch"] in def : Atom<op, t, "b{t.bits}", 1>;
    foreach op in ["min", "max"] in def : Atom<op, t, "s{t.bits}", 1>;
    def : Atom<"cas", t, "b{t.bits}", 2>;
  }
  foreach op in ["inc", "dec"] in def : Atom<op, i32, "u32", 1>;
  foreach t in [f32, f64] in def : Atom<"add", t, t, 1>;
  def : Atom<"cas", i16, "b16", 2>, Requires<sm_70, ptx(63)>;
}
