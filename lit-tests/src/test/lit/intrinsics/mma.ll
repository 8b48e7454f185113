; Dense, sparse and block-scaled matrix products.
;
; RUN: jllc -mcpu=sm_120a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_120a %{ jllc -mcpu=sm_120a %s -o - | %ptxas-verify -arch=sm_120a %}
; RUN: not jllc -mcpu=sm_100a %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; REFUSED: error: llvm.nvvm.mma.block.scale.{{.*}} needs {{.*}}sm_120

define void @test(ptr %out, i32 %i, float %x, <2 x half> %h) {
  ; CHECK: mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r{{[0-9]+}}, %r{{[0-9]+}}}, {%r{{[0-9]+}}, %r{{[0-9]+}}}, {%r{{[0-9]+}}}, {%r{{[0-9]+}}, %r{{[0-9]+}}};
  %r0 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.m16n8k8.row.col.f16.f16(<2 x half> %h, <2 x half> %h, <2 x half> %h, <2 x half> %h, <2 x half> %h)
  store volatile { <2 x half>, <2 x half> } %r0, ptr %out
  ; CHECK: mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32 {%r{{[0-9]+}}, %r{{[0-9]+}}}, {%r{{[0-9]+}}}, {%r{{[0-9]+}}}, {%r{{[0-9]+}}, %r{{[0-9]+}}};
  %r1 = call { i32, i32 } @llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8(i32 %i, i32 %i, i32 %i, i32 %i)
  store volatile { i32, i32 } %r1, ptr %out
  ; CHECK: mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {{.*}}}, %r{{[0-9]+}}, 3;
  %r2 = call { <2 x half>, <2 x half> } @llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16(<2 x half> %h, <2 x half> %h, <2 x half> %h, <2 x half> %h, <2 x half> %h, <2 x half> %h, i32 %i, i32 3)
  store volatile { <2 x half>, <2 x half> } %r2, ptr %out
  ; CHECK: mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 {{.*}}, {0, 1}, %r{{[0-9]+}}, {0, 2};
  %r3 = call { float, float, float, float } @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(i32 %i, i32 %i, i32 %i, i32 %i, i32 %i, i32 %i, float %x, float %x, float %x, float %x, i32 %i, i16 0, i16 1, i32 %i, i16 0, i16 2)
  store volatile { float, float, float, float } %r3, ptr %out
  ret void
}
