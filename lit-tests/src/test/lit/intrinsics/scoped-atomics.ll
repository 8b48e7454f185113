; Atomic operations with a scope.
;
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_80 %{ jllc -mcpu=sm_80 %s -o - | %ptxas-verify -arch=sm_80 %}

define void @test(ptr %out, ptr %p, ptr addrspace(3) %s) {
  ; CHECK: atom.sys.add.u64 %rd{{[0-9]+}}, [%rd{{[0-9]+}}], 5;
  %r0 = call i64 @llvm.nvvm.atomic.add.gen.i.sys.i64.p0(ptr %p, i64 5)
  store volatile i64 %r0, ptr %out
  ; CHECK: atom.cta.cas.b32 %r{{[0-9]+}}, [%rd{{[0-9]+}}], 1, 2;
  %r1 = call i32 @llvm.nvvm.atomic.cas.gen.i.cta.i32.p0(ptr %p, i32 1, i32 2)
  store volatile i32 %r1, ptr %out
  ; CHECK: atom.cta.shared.add.f32 %r{{[0-9]+}}, [%rd{{[0-9]+}}], 0f3F800000;
  %r2 = call float @llvm.nvvm.atomic.add.gen.f.cta.f32.p3(ptr addrspace(3) %s, float 1.0)
  store volatile float %r2, ptr %out
  ret void
}
