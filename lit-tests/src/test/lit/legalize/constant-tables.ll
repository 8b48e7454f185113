; Folding a load from a constant table must leave the lowered form intact: no vector constant under
; the parts of a wide load, and no constant expression.
;
; RUN: jllc -mcpu=sm_80 %s -o - | jptx-run --print-arg=0 --launch "test args= i64[3]:zero" | FileCheck %s

@numbers = internal addrspace(1) constant [2 x i64] [i64 7, i64 8], align 16
@places = internal addrspace(1) constant ptr addrspace(1) getelementptr (i64, ptr addrspace(1) @numbers, i32 1)

; CHECK:      arg0[0] = 7
; CHECK-NEXT: arg0[1] = 8
; CHECK-NEXT: arg0[2] = 8
define ptx_kernel void @test(ptr %out) {
  call void @llvm.memcpy.p0.p1.i64(ptr align 16 %out, ptr addrspace(1) @numbers, i64 16, i1 false)
  %place = load ptr addrspace(1), ptr addrspace(1) @places
  %number = load volatile i64, ptr addrspace(1) %place
  %third = getelementptr i64, ptr %out, i32 2
  store i64 %number, ptr %third
  ret void
}
