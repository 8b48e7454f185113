; Conversions, down to 4-bit floats.
;
; RUN: jllc -mcpu=sm_100a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_100a %{ jllc -mcpu=sm_100a %s -o - | %ptxas-verify -arch=sm_100a %}

define void @test(ptr %out, float %x, double %d, i16 %s, <4 x float> %v, i32 %random) {
  ; CHECK: cvt.rpi.ftz.u64.f32 %rd{{[0-9]+}}, %r{{[0-9]+}};
  %r0 = call i64 @llvm.nvvm.f2ull.rp.ftz(float %x)
  store volatile i64 %r0, ptr %out
  ; CHECK: mov.b64 {%r{{[0-9]+}}, [[HIGH:%r[0-9]+]]}, %rd{{[0-9]+}};
  ; CHECK: st.volatile.b32 [%rd{{[0-9]+}}], [[HIGH]];
  %r1 = call i32 @llvm.nvvm.d2i.hi(double %d)
  store volatile i32 %r1, ptr %out
  ; CHECK: cvt.rz.relu.satfinite.bf16x2.f32 %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}};
  %r2 = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz.relu.satfinite(float %x, float %x)
  store volatile <2 x bfloat> %r2, ptr %out
  ; CHECK: cvt.rn.satfinite.relu.e4m3x2.f32 %rs{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}};
  %r3 = call i16 @llvm.nvvm.ff.to.e4m3x2.rn.relu(float %x, float %x)
  store volatile i16 %r3, ptr %out
  ; CHECK: cvt.u8.u16 %e2m1x2, %rs{{[0-9]+}};
  ; CHECK: cvt.rn.f16x2.e2m1x2 %r{{[0-9]+}}, %e2m1x2;
  %r4 = call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %s)
  store volatile <2 x half> %r4, ptr %out
  ; CHECK: cvt.rs.satfinite.e2m1x4.f32 %rs{{[0-9]+}}, {%r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}}}, %r{{[0-9]+}};
  %r5 = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %v, i32 %random)
  store volatile i16 %r5, ptr %out
  ret void
}
