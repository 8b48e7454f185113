; Cluster addresses follow the width of their pointers; the response of try_cancel has 128 bits.
;
; RUN: jllc -mcpu=sm_100a -nvptx-short-ptr -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a -nvptx-short-ptr %s -o - | %ptxas-verify -arch=sm_100a %}

define void @test(ptr %out, ptr %p, ptr addrspace(3) %s, i128 %response) {
  ; CHECK: mapa.u64 %rd{{[0-9]+}}, %rd{{[0-9]+}}, 1;
  %r0 = call ptr @llvm.nvvm.mapa(ptr %p, i32 1)
  store volatile ptr %r0, ptr %out
  ; CHECK: mapa.shared::cluster.u32 %r{{[0-9]+}}, %r{{[0-9]+}}, 2;
  %r1 = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %s, i32 2)
  store volatile ptr addrspace(7) %r1, ptr %out
  ; CHECK: complete_tx::bytes.multicast::cluster::all.b128 [%r{{[0-9]+}}], [%r{{[0-9]+}}];
  call void @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %s, ptr addrspace(3) %s)
  ; CHECK: get_first_ctaid::y.b32.b128 %r{{[0-9]+}}, %rq1;
  %r3 = call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %response)
  store volatile i32 %r3, ptr %out
  ret void
}
