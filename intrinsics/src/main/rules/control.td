// Control of the thread, its registers and its grid.

with Effects<Synchronizes> {
  def : Bare<"exit", "exit">, Doc<"Ends the thread.">;

  foreach action in ["launch_dependents", "wait"] in
    def : Bare<"griddepcontrol.{replace(action, "_", ".")}", "griddepcontrol.{action}">,
          Requires<sm_90, ptx(78)>, Doc<"Lets dependent grids start, or waits for those before.">;

  foreach action in ["inc", "dec"] in
    def : Intrinsic<"llvm.nvvm.setmaxnreg.{action}.sync.aligned.u32", void,
                    (ins imm(i32, [8 * n for n in 3..32]):$registers),
                    "setmaxnreg.{action}.sync.aligned.u32 $registers;">,
          Requires<(sm_90a || sm_100a || sm_101a || sm_120a) && ptx(80)
                   || (sm_100f || sm_101f || sm_110f || sm_120f) && ptx(88)>,
          Doc<"Changes how many registers each thread of the warpgroup has.">;

  def : Intrinsic<"llvm.nvvm.nanosleep", void, (ins i32:$time), "nanosleep.u32 $time;">,
        Requires<sm_70, ptx(63)>, Doc<"Suspends the thread for about that many nanoseconds.">;
}

def : Intrinsic<"llvm.nvvm.pm.event.mask", void, (ins imm(i16, 0..0xFFFF):$events), "pmevent.mask $events;">,
      Effects<Observable>, Doc<"Signals performance-monitor events.">;

foreach level in ["warn", "error"] in
  def : Intrinsic<"llvm.nvvm.compiler.{level}.*", void, (ins AnyPointer:_), "">,
        Effects<Observable>, Doc<"Marks a message for NVIDIA's own compiler; as in llc, it gives no code.">;

// A pass folds each call before selection.
def : Intrinsic<"llvm.nvvm.reflect.*", i32, (ins AnyPointer), refuse("needs a constant string")>,
      Effects<Pure>;

with Effects<Pure>, Tied<$a>, Doc<"Gives its operand."> {
  let Types = {i16: i16, i32: i32, i64: i64, float: f32, double: f64};
  foreach name in keys(Types) in
    def : Intrinsic<"llvm.nvvm.move.{name}", Types[name], (ins Types[name]:$a), "">;
  foreach pointer in [Generic, Global, Shared, Const, Local] in
    def : Intrinsic<"llvm.nvvm.move.ptr.*", pointer, (ins pointer:$a), "">;
  def : Intrinsic<"llvm.nvvm.internal.addrspace.wrap.*", Param, (ins Generic:$a), "">;
}
