; Loads, stores and transposes of small matrices.
;
; RUN: jllc -mcpu=sm_100a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a %s -o - | %ptxas-verify -arch=sm_100a %}
; RUN: not jllc -mcpu=sm_100 %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.ldmatrix.sync.aligned.m16n16{{.*}} needs 

define void @test(ptr %out, ptr %p, ptr addrspace(3) %s, i32 %i) {
  ; CHECK: ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%r{{[0-9]+}}, %r{{[0-9]+}}}, [%rd{{[0-9]+}}];
  %r0 = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p3(ptr addrspace(3) %s)
  store volatile { i32, i32 } %r0, ptr %out
  ; CHECK: ldmatrix.sync.aligned.m16n16.x1.trans.b8 {%r{{[0-9]+}}, %r{{[0-9]+}}}, [%rd{{[0-9]+}}];
  %r1 = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p0(ptr %p)
  store volatile { i32, i32 } %r1, ptr %out
  ; CHECK: stmatrix.sync.aligned.m8n8.x1.shared.b16 [%rd{{[0-9]+}}], {%r{{[0-9]+}}};
  call void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) %s, i32 %i)
  ; CHECK: movmatrix.sync.aligned.m8n8.trans.b16 %r{{[0-9]+}}, %r{{[0-9]+}};
  %r3 = call i32 @llvm.nvvm.movmatrix.sync.aligned.m8n8.trans.b16(i32 %i)
  store volatile i32 %r3, ptr %out
  ret void
}
