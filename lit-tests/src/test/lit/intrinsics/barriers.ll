; Barriers of a warp, a CTA and a cluster.
;
; RUN: jllc -mcpu=sm_90 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify -arch=sm_90 %}

define void @test(ptr %out, i32 %n, i1 %p) {
  ; CHECK: bar.warp.sync -1;
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  ; CHECK: bar.sync 15;
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 15)
  ; CHECK: barrier.sync %r{{[0-9]+}}, 64;
  call void @llvm.nvvm.barrier.cta.sync.count(i32 %n, i32 64)
  ; CHECK: bar.arrive 1, %r{{[0-9]+}};
  call void @llvm.nvvm.barrier.cta.arrive.aligned.count(i32 1, i32 %n)
  ; CHECK: bar.red.popc.u32 %r{{[0-9]+}}, 0, %p{{[0-9]+}};
  %r4 = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %p)
  store volatile i32 %r4, ptr %out
  ; CHECK: barrier.red.or.pred %p{{[0-9]+}}, 2, 32, %p{{[0-9]+}};
  %r5 = call i1 @llvm.nvvm.barrier.cta.red.or.count(i32 2, i32 32, i1 true)
  store volatile i1 %r5, ptr %out
  ; CHECK: barrier.cluster.arrive.relaxed.aligned;
  call void @llvm.nvvm.barrier.cluster.arrive.relaxed.aligned()
  ret void
}
