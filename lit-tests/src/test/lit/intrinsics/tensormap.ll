; Changes to a tensor map. Some values of a field need a later target than others.
;
; RUN: jllc -mcpu=sm_100a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a %s -o - | %ptxas-verify -arch=sm_100a %}
; RUN: not jllc -mcpu=sm_90a %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.tensormap.replace.elemtype{{.*}} needs {{.*}}sm_100

define void @test(ptr addrspace(1) %g, ptr addrspace(3) %s, i64 %w) {
  ; CHECK: tensormap.replace.tile.global_stride.global.b1024.b64 [%rd{{[0-9]+}}], 2, %rd{{[0-9]+}};
  call void @llvm.nvvm.tensormap.replace.global.stride.p1(ptr addrspace(1) %g, i32 2, i64 %w)
  ; CHECK: tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [%rd{{[0-9]+}}], 14;
  call void @llvm.nvvm.tensormap.replace.elemtype.p3(ptr addrspace(3) %s, i32 14)
  ret void
}
