; Warp operations. LLVM passes the member mask first, and PTX takes it last.
;
; RUN: jllc -mcpu=sm_100a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a %s -o - | %ptxas-verify -arch=sm_100a %}

define void @test(ptr %out, i32 %a, i64 %w, float %x, i1 %p) {
  ; CHECK: shfl.sync.bfly.b32 %r{{[0-9]+}}, %r{{[0-9]+}}, 4, 31, -1;
  %r0 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %a, i32 4, i32 31)
  store volatile i32 %r0, ptr %out
  ; CHECK: shfl.sync.up.b32 %r{{[0-9]+}}|%p{{[0-9]+}}, %r{{[0-9]+}}, 1, 0, 7;
  %r1 = call { float, i1 } @llvm.nvvm.shfl.sync.up.f32p(i32 7, float %x, i32 1, i32 0)
  store volatile { float, i1 } %r1, ptr %out
  ; CHECK: vote.sync.ballot.b32 %r{{[0-9]+}}, %p{{[0-9]+}}, 3;
  %r2 = call i32 @llvm.nvvm.vote.ballot.sync(i32 3, i1 %p)
  store volatile i32 %r2, ptr %out
  ; CHECK: match.all.sync.b64 %r{{[0-9]+}}|%p{{[0-9]+}}, %rd{{[0-9]+}}, 5;
  %r3 = call { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 5, i64 %w)
  store volatile { i32, i1 } %r3, ptr %out
  ; CHECK: redux.sync.min.u32 %r{{[0-9]+}}, %r{{[0-9]+}}, 9;
  %r4 = call i32 @llvm.nvvm.redux.sync.umin(i32 %a, i32 9)
  store volatile i32 %r4, ptr %out
  ; CHECK: redux.sync.max.abs.NaN.f32 %r{{[0-9]+}}, %r{{[0-9]+}}, 9;
  %r5 = call float @llvm.nvvm.redux.sync.fmax.abs.NaN(float %x, i32 9)
  store volatile float %r5, ptr %out
  ; CHECK: elect.sync %r{{[0-9]+}}|%p{{[0-9]+}}, -1;
  %r6 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  store volatile { i32, i1 } %r6, ptr %out
  ret void
}
