; Special registers; each read of a clock stays.
;
; RUN: jllc -mcpu=sm_90 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify -arch=sm_90 %}

define void @test(ptr %out) {
  ; CHECK: mov.u32 %r{{[0-9]+}}, %ctaid.y;
  %r0 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  store volatile i32 %r0, ptr %out
  ; CHECK: mov.u32 %r{{[0-9]+}}, %lanemask_le;
  %r1 = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.le()
  store volatile i32 %r1, ptr %out
  ; CHECK: mov.u32 %r{{[0-9]+}}, %cluster_nctaid.z;
  %r2 = call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
  store volatile i32 %r2, ptr %out
  ; CHECK: mov.b32 %r{{[0-9]+}}, %envreg31;
  %r3 = call i32 @llvm.nvvm.read.ptx.sreg.envreg31()
  store volatile i32 %r3, ptr %out
  ; CHECK: mov.pred %p{{[0-9]+}}, %is_explicit_cluster;
  %r4 = call i1 @llvm.nvvm.is_explicit_cluster()
  store volatile i1 %r4, ptr %out
  ; CHECK: mov.u64 %rd{{[0-9]+}}, %clock64;
  %r5 = call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  store volatile i64 %r5, ptr %out
  ; CHECK: mov.u64 %rd{{[0-9]+}}, %clock64;
  %r6 = call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  store volatile i64 %r6, ptr %out
  ret void
}
