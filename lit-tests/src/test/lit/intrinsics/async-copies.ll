; Asynchronous copies, small and bulk. A flag that is not set drops its operand.
;
; RUN: jllc -mcpu=sm_90 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify -arch=sm_90 %}
; RUN: not jllc -mcpu=sm_80 %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.cp.async.bulk.{{.*}} needs sm_90 and PTX 8.0

define void @test(ptr addrspace(1) %g, ptr addrspace(3) %s, ptr addrspace(7) %c, i32 %i, i64 %w) {
  ; CHECK: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%rd{{[0-9]+}}], [%rd{{[0-9]+}}], 64, [%rd{{[0-9]+}}], 3;
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %c, ptr addrspace(3) %s, ptr addrspace(1) %g, i32 64, i16 3, i64 %w, i1 true, i1 false)
  ; CHECK: cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [%rd{{[0-9]+}}], [%rd{{[0-9]+}}], 32, %rd{{[0-9]+}};
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %g, ptr addrspace(3) %s, i32 32, i64 %w, i1 true)
  ; CHECK: cp.async.bulk.wait_group.read 1;
  call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 1)
  ; CHECK: cp.async.ca.shared.global [%rd{{[0-9]+}}], [%rd{{[0-9]+}}], 8, %r{{[0-9]+}};
  call void @llvm.nvvm.cp.async.ca.shared.global.8.s(ptr addrspace(3) %s, ptr addrspace(1) %g, i32 %i)
  ; CHECK: cp.async.mbarrier.arrive.noinc.shared.b64 [%rd{{[0-9]+}}];
  call void @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %s)
  ; CHECK: cp.async.wait_all;
  call void @llvm.nvvm.cp.async.wait.all()
  ret void
}
