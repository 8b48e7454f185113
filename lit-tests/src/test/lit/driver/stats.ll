; RUN: jllc -mcpu=sm_90 --stats -filetype=null %s 2>&1 | FileCheck %s

; CHECK:      Kernel copy in {{.*}}stats.ll
; CHECK-NEXT:   instructions 4 (2 load, 1 store, 1 control)
; CHECK-NEXT:   virtual registers 2 (1 b32, 1 b64)
; CHECK-NEXT:   shared bytes 256
; CHECK-NEXT:   local bytes 0
; CHECK:      Kernel frame in
; CHECK:        shared bytes 0
; CHECK-NEXT:   local bytes 40

@tile = internal addrspace(3) global [64 x i32] undef

define ptx_kernel void @copy(ptr addrspace(1) %to) {
  %x = load volatile i32, ptr addrspace(3) @tile
  store i32 %x, ptr addrspace(1) %to
  ret void
}

define ptx_kernel void @frame(i32 %i) {
  %array = alloca [10 x i32]
  %at = getelementptr i32, ptr %array, i32 %i
  store volatile i32 1, ptr %at
  ret void
}
