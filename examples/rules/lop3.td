// lop3 computes any bitwise function of three words. Its last operand is the truth table: the
// function's value for a = 0xF0, b = 0xCC and c = 0xAA. LLVM has no intrinsic for it.

with Requires<sm_50, ptx(43)> {
  def : Intrinsic<"llvm.nvvm.lop3", i32, (ins i32:$a, i32:$b, i32:$c, imm(i32, 0..255):$table),
                  "lop3.b32 $dst, $a, $b, $c, $table;">,
        Effects<Pure>, Doc<"Any bitwise function of three words.">;

  // Ordinary instructions can become it too: (a & b) | c, and (a & b) ^ c.
  foreach outer in [{opcode: "or", table: "0xEA"}, {opcode: "xor", table: "0x6A"}] in
    def : Pat<(outer.opcode (and i32:$a, i32:$b), i32:$c), "lop3.b32 $dst, $a, $b, $c, {outer.table};">;
}
