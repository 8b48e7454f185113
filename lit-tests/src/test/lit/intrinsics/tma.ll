; Copies of the boxes of a tensor.
;
; RUN: jllc -mcpu=sm_100a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a %s -o - | %ptxas-verify -arch=sm_100a %}
; RUN: not jllc -mcpu=sm_90 %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d {{.*}}needs {{.*}}sm_100

define void @test(ptr %p, ptr addrspace(3) %s, ptr addrspace(7) %c, i64 %w) {
  ; CHECK: cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%rd{{[0-9]+}}], [%rd{{[0-9]+}}, {1, 2, 3}], [%rd{{[0-9]+}}], {4}, 5;
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %c, ptr addrspace(3) %s, ptr %p, i32 1, i32 2, i32 3, i16 4, i16 5, i64 %w, i1 true, i1 false, i32 2)
  ; CHECK: cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [%rd{{[0-9]+}}, {1, 2, 3}], [%rd{{[0-9]+}}], %rd{{[0-9]+}};
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d(ptr addrspace(3) %s, ptr %p, i32 1, i32 2, i32 3, i64 %w, i1 true)
  ; The address of a map takes no offset.
  %next = getelementptr i8, ptr %p, i64 128
  ; CHECK: cp.async.bulk.prefetch.tensor.1d.L2.global.tile [%rd{{[0-9]+}}, {7}];
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(ptr %next, i32 7, i64 %w, i1 false)
  ret void
}
