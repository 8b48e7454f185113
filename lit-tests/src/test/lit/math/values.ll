; Every type reaches the library, on the oldest target and a new one, and exact cases are exact.
; DEFINE: %{run} = jptx-run --print --launch "values args= f32[10]:zero f64[4]:zero f32:3 f64:1e22"
; RUN: jllc -mcpu=sm_20 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 --opt=3 %s -o - | %{run} | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

define ptx_kernel void @values(ptr %floats, ptr %doubles, float %three, double %huge) {
; CHECK:      = 9.0
; CHECK-NEXT: = 81.0
; CHECK-NEXT: = -27.0
  %bases = insertelement <3 x float> <float poison, float 9.0, float -3.0>, float %three, i32 0
  %powers = call <3 x float> @llvm.pow.v3f32(<3 x float> %bases, <3 x float> <float 2.0, float 2.0, float 3.0>)
  store <3 x float> %powers, ptr %floats, align 4

; CHECK-NEXT: = 1000.0
  %half = fptrunc float %three to half
  %thousand = call half @llvm.exp10.f16(half %half)
  %thousand.wide = fpext half %thousand to float
  %at3 = getelementptr float, ptr %floats, i32 3
  store float %thousand.wide, ptr %at3

; CHECK-NEXT: = 1.1015625
  %brain = fptrunc float %three to bfloat
  %log = call bfloat @llvm.log.bf16(bfloat %brain)
  %log.wide = fpext bfloat %log to float
  %at4 = getelementptr float, ptr %floats, i32 4
  store float %log.wide, ptr %at4

; CHECK-NEXT: = -0.0
  %remainder = frem float -6.0, %three
  %at5 = getelementptr float, ptr %floats, i32 5
  store float %remainder, ptr %at5

; CHECK-NEXT: = 0.14112
; CHECK-NEXT: = 0.0
; CHECK-NEXT: = -0.98999
; CHECK-NEXT: = 1.0
  %angles = insertelement <2 x float> zeroinitializer, float %three, i32 0
  %both = call { <2 x float>, <2 x float> } @llvm.sincos.v2f32(<2 x float> %angles)
  %at6 = getelementptr float, ptr %floats, i32 6
  store { <2 x float>, <2 x float> } %both, ptr %at6

; CHECK:      = -0.85220084976718
; CHECK-NEXT: = 0.52321478539513
  %pair = call { double, double } @llvm.sincos.f64(double %huge)
  store { double, double } %pair, ptr %doubles

; CHECK-NEXT: = 22.0
  %digits = call double @llvm.log10.f64(double %huge)
  %third = getelementptr double, ptr %doubles, i32 2
  store double %digits, ptr %third

; CHECK-NEXT: = 4.0
  %exact = frem double %huge, 7.0
  %fourth = getelementptr double, ptr %doubles, i32 3
  store double %exact, ptr %fourth
  ret void
}
