// Traps and clocks.

// Before PTX 8.3, ptxas takes control to go on after a trap.
let Trap = "trap;{when(!targets(0, 83), " exit;")}";

def : Pat<(llvm.trap []), Trap>;
def : Pat<void:(llvm.ubsantrap i8:_), Trap>;
def : Pat<(llvm.debugtrap []), "brkpt;">;
def : Pat<i64:(llvm.readcyclecounter []), "mov.u64 $dst, %clock64;">;
def : Pat<i64:(llvm.readsteadycounter []), "mov.u64 $dst, %globaltimer;">, Requires<sm_30>;
