; Floating-point arithmetic. The 16-bit types take no immediates.
;
; RUN: jllc -mcpu=sm_90 -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify -arch=sm_90 %}

define void @test(ptr %out, float %x, double %d, half %h, <2 x bfloat> %b) {
  ; CHECK: add.rz.sat.ftz.f32 %r{{[0-9]+}}, %r{{[0-9]+}}, 0f40000000;
  %r0 = call float @llvm.nvvm.add.rz.ftz.sat.f(float %x, float 2.0)
  store volatile float %r0, ptr %out
  ; CHECK: rcp.rm.f64 %rd{{[0-9]+}}, %rd{{[0-9]+}};
  %r1 = call double @llvm.nvvm.rcp.rm.d(double %d)
  store volatile double %r1, ptr %out
  ; CHECK: cvt.rni.ftz.f32.f32 %r{{[0-9]+}}, %r{{[0-9]+}};
  %r2 = call float @llvm.nvvm.round.ftz.f(float %x)
  store volatile float %r2, ptr %out
  ; CHECK: fma.rn.relu.f16 %rs{{[0-9]+}}, %rs{{[0-9]+}}, %rs{{[0-9]+}}, %rs{{[0-9]+}};
  %r3 = call half @llvm.nvvm.fma.rn.relu.f16(half %h, half 1.0, half %h)
  store volatile half %r3, ptr %out
  ; CHECK: min.NaN.xorsign.abs.bf16x2 %r{{[0-9]+}}, %r{{[0-9]+}}, %r{{[0-9]+}};
  %r4 = call <2 x bfloat> @llvm.nvvm.fmin.nan.xorsign.abs.bf16x2(<2 x bfloat> %b, <2 x bfloat> %b)
  store volatile <2 x bfloat> %r4, ptr %out
  ; CHECK: ex2.approx.ftz.bf16x2 %r{{[0-9]+}}, %r{{[0-9]+}};
  %r5 = call <2 x bfloat> @llvm.nvvm.ex2.approx.ftz.v2bf16(<2 x bfloat> %b)
  store volatile <2 x bfloat> %r5, ptr %out
  ret void
}
