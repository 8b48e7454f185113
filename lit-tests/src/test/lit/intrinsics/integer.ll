; Integer arithmetic and bit manipulation.
;
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_80 %{ jllc -mcpu=sm_80 %s -o - | %ptxas-verify -arch=sm_80 %}

define void @test(ptr %out, i32 %a, i64 %w) {
  ; CHECK: mul.hi.u64 %rd{{[0-9]+}}, %rd{{[0-9]+}}, 3;
  %r0 = call i64 @llvm.nvvm.mulhi.ull(i64 %w, i64 3)
  store volatile i64 %r0, ptr %out
  ; CHECK: dp2a.hi.s32.u32 %r{{[0-9]+}}, %r{{[0-9]+}}, 1, 2;
  %r1 = call i32 @llvm.nvvm.idp2a.s.u(i32 %a, i32 1, i1 true, i32 2)
  store volatile i32 %r1, ptr %out
  ; CHECK: bfind.shiftamt.s64 %r{{[0-9]+}}, %rd{{[0-9]+}};
  %r2 = call i32 @llvm.nvvm.flo.s.i64(i64 %w, i1 true)
  store volatile i32 %r2, ptr %out
  ; CHECK: shf.l.clamp.b32 %r{{[0-9]+}}, 2, 1, %r{{[0-9]+}};
  %r3 = call i32 @llvm.nvvm.fshl.clamp.i32(i32 1, i32 2, i32 %a)
  store volatile i32 %r3, ptr %out
  ; CHECK: prmt.b32.rc8 %r{{[0-9]+}}, %r{{[0-9]+}}, 0, 2;
  %r4 = call i32 @llvm.nvvm.prmt.rc8(i32 %a, i32 2)
  store volatile i32 %r4, ptr %out
  ; CHECK: szext.wrap.u32 %r{{[0-9]+}}, %r{{[0-9]+}}, 5;
  %r5 = call i32 @llvm.nvvm.zext.wrap(i32 %a, i32 5)
  store volatile i32 %r5, ptr %out
  ret void
}
