; Barriers in shared memory. An arrival at another CTA's barrier has no result.
;
; RUN: jllc -mcpu=sm_90 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify -arch=sm_90 %}
; RUN: not jllc -mcpu=sm_80 %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.mbarrier.{{.*}} needs sm_90

define void @test(ptr %out, ptr %p, ptr addrspace(3) %s, ptr addrspace(7) %c) {
  ; CHECK: mbarrier.init.shared.b64 [%rd{{[0-9]+}}], 32;
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %s, i32 32)
  ; CHECK: mbarrier.arrive_drop.noComplete.b64 %rd{{[0-9]+}}, [%rd{{[0-9]+}}], 2;
  %r1 = call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %p, i32 2)
  store volatile i64 %r1, ptr %out
  ; CHECK: mbarrier.arrive.expect_tx.release.cluster.shared::cluster.b64 _, [%rd{{[0-9]+}}], 128;
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster(ptr addrspace(7) %c, i32 128)
  ; CHECK: mbarrier.try_wait.parity.shared.b64 %p{{[0-9]+}}, [%rd{{[0-9]+}}], 1, 500;
  %r3 = call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta(ptr addrspace(3) %s, i32 1, i32 500)
  store volatile i1 %r3, ptr %out
  ret void
}
