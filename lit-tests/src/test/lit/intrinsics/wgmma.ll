; Synchronisation of a warpgroup's products, which only sm_90a has.
;
; RUN: jllc -mcpu=sm_90a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90a %{ jllc -mcpu=sm_90a %s -o - | %ptxas-verify -arch=sm_90a %}
; RUN: not jllc -mcpu=sm_100a %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.wgmma.{{.*}} needs sm_90a

define void @test() {
  ; CHECK: wgmma.fence.sync.aligned;
  call void @llvm.nvvm.wgmma.fence.sync.aligned()
  ; CHECK: wgmma.commit_group.sync.aligned;
  call void @llvm.nvvm.wgmma.commit_group.sync.aligned()
  ; CHECK: wgmma.wait_group.sync.aligned 2;
  call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 2)
  ret void
}
