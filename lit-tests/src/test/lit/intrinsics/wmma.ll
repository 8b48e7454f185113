; Matrix products on fragments, and their loads and stores.
;
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_80 %{ jllc -mcpu=sm_80 %s -o - | %ptxas-verify -arch=sm_80 %}
; RUN: not jllc -mcpu=sm_75 %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.wmma.{{.*}} needs sm_80

define void @test(ptr %out, ptr addrspace(1) %g, ptr addrspace(3) %s, double %d, <2 x half> %h) {
  ; CHECK: wmma.load.b.sync.aligned.col.m32n8k16.shared.bf16 {%r{{[0-9]+}}, %r{{[0-9]+}}}, [%rd{{[0-9]+}}], 32;
  %r0 = call { i32, i32 } @llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p3(ptr addrspace(3) %s, i32 32)
  store volatile { i32, i32 } %r0, ptr %out
  ; CHECK: wmma.mma.sync.aligned.row.col.m8n8k4.rz.f64.f64.f64.f64 {%rd{{[0-9]+}}, %rd{{[0-9]+}}}, {%rd{{[0-9]+}}}, {%rd{{[0-9]+}}}, {%rd{{[0-9]+}}, %rd{{[0-9]+}}};
  %r1 = call { double, double } @llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64(double %d, double %d, double %d, double %d)
  store volatile { double, double } %r1, ptr %out
  ; CHECK: wmma.store.d.sync.aligned.row.m16n16k16.global.f16 [%rd{{[0-9]+}}], {%r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}};
  call void @llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p1(ptr addrspace(1) %g, <2 x half> %h, <2 x half> %h, <2 x half> %h, <2 x half> %h)
  ret void
}
