; Address tests, uniform loads and control of the caches.
;
; RUN: jllc -mcpu=sm_100 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100 %{ jllc -mcpu=sm_100 %s -o - | %ptxas-verify -arch=sm_100 %}

define void @test(ptr %out, ptr %p, ptr addrspace(1) %g) {
  ; CHECK: isspacep.shared::cluster %p{{[0-9]+}}, %rd{{[0-9]+}};
  %r0 = call i1 @llvm.nvvm.isspacep.shared.cluster(ptr %p)
  store volatile i1 %r0, ptr %out
  ; CHECK: ldu.global.b8 %rs{{[0-9]+}}, [%rd{{[0-9]+}}];
  %r1 = call i8 @llvm.nvvm.ldu.global.i.i8.p1(ptr addrspace(1) %g, i32 1)
  store volatile i8 %r1, ptr %out
  ; CHECK: ldu.global.v4.b32 {%r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}}, [%rd{{[0-9]+}}];
  %r2 = call <4 x float> @llvm.nvvm.ldu.global.f.v4f32.p1(ptr addrspace(1) %g, i32 16)
  store volatile <4 x float> %r2, ptr %out
  ; CHECK: ldu.global.v2.b32 {%r{{[0-9]+}}, %r{{[0-9]+}}}, [%rd{{[0-9]+}}];
  %r3 = call <4 x half> @llvm.nvvm.ldu.global.f.v4f16.p1(ptr addrspace(1) %g, i32 8)
  store volatile <4 x half> %r3, ptr %out
  ; CHECK: prefetch.global.L2::evict_last [%rd{{[0-9]+}}];
  call void @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %g)
  ; CHECK: discard.L2 [%rd{{[0-9]+}}], 128;
  call void @llvm.nvvm.discard.L2(ptr %p, i64 128)
  ret void
}
