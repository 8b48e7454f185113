; Tensor memory and the products that work in it. The family target has no integer products.
;
; RUN: jllc -mcpu=sm_100a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a %s -o - | %ptxas-verify -arch=sm_100a %}
; RUN: not jllc -mcpu=sm_100f %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.tcgen05.mma.sp.tensor.ashift {{.*}}needs {{.*}}sm_100a

define void @test(ptr %out, ptr addrspace(3) %s, ptr addrspace(6) %t, i32 %i, i64 %w, i1 %b, <4 x i32> %v) {
  ; CHECK: tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%rd{{[0-9]+}}], 64;
  call void @llvm.nvvm.tcgen05.alloc.shared.cg1(ptr addrspace(3) %s, i32 64)
  ; CHECK: tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [%r{{[0-9]+}}], %rd{{[0-9]+}};
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1(ptr addrspace(6) %t, i64 %w)
  ; CHECK: tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse.ashift [%r{{[0-9]+}}], [%r{{[0-9]+}}], %rd{{[0-9]+}}, [%r{{[0-9]+}}], %r{{[0-9]+}}, %p{{[0-9]+}};
  call void @llvm.nvvm.tcgen05.mma.sp.tensor.ashift(ptr addrspace(6) %t, ptr addrspace(6) %t, i64 %w, i32 %i, i1 %b, ptr addrspace(6) %t, i32 3, i32 1, i32 1)
  ; CHECK: tcgen05.mma.cta_group::1.kind::tf32.collector::a::fill [%r{{[0-9]+}}], %rd{{[0-9]+}}, %rd{{[0-9]+}}, %r{{[0-9]+}}, {%r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}}, %p{{[0-9]+}}, 5;
  call void @llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1(ptr addrspace(6) %t, i64 %w, i64 %w, i32 %i, i1 %b, i64 5, <4 x i32> %v, i32 1, i32 2)
  ; CHECK: tcgen05.mma.ws.cta_group::1.kind::f16.collector::b2::use [%r{{[0-9]+}}], %rd{{[0-9]+}}, %rd{{[0-9]+}}, %r{{[0-9]+}}, %p{{[0-9]+}}, %rd{{[0-9]+}};
  call void @llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask(ptr addrspace(6) %t, i64 %w, i64 %w, i32 %i, i1 %b, i64 %w, i32 0, i32 2, i32 3)
  ; CHECK: tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [%rd{{[0-9]+}}];
  call void @llvm.nvvm.tcgen05.commit.shared.cg1(ptr addrspace(3) %s)
  ; CHECK: tcgen05.ld.sync.aligned.16x32bx2.x2.pack::16b.b32 {%r{{[0-9]+}}, %r{{[0-9]+}}}, [%r{{[0-9]+}}], 8;
  %r6 = call <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(ptr addrspace(6) %t, i64 8, i1 true)
  store volatile <2 x i32> %r6, ptr %out
  ; CHECK: tcgen05.st.sync.aligned.16x256b.x1.b32 [%r{{[0-9]+}}], {%r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}};
  call void @llvm.nvvm.tcgen05.st.16x256b.x1(ptr addrspace(6) %t, <4 x i32> %v, i1 false)
  ret void
}
