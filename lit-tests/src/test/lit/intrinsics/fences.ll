; Memory barriers and proxy fences.
;
; RUN: jllc -mcpu=sm_90 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify -arch=sm_90 %}

define void @test(ptr %out, ptr %map) {
  ; CHECK: membar.gl;
  call void @llvm.nvvm.membar.gl()
  ; CHECK: fence.proxy.async.shared::cta;
  call void @llvm.nvvm.fence.proxy.async.shared_cta()
  ; CHECK: fence.acquire.sync_restrict::shared::cluster.cluster;
  call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  ; CHECK: fence.proxy.tensormap::generic.acquire.gpu [%rd{{[0-9]+}}], 128;
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr %map, i32 128)
  ret void
}
