; The library's arithmetic is rounded and keeps subnormals, whatever the options and the caller ask.
; DEFINE: %{loose} = --ftz -fp-contract=fast -nvptx-prec-divf32=0 -nvptx-prec-sqrtf32=0
; RUN: jllc -mcpu=sm_90 %{loose} %s -o - | FileCheck %s --implicit-check-not=.approx \
; RUN:   --implicit-check-not=.full --implicit-check-not=.rn.ftz --implicit-check-not=abs.ftz
; RUN: jllc -mcpu=sm_90 --opt=3 %{loose} %s -o - \
; RUN:   | jptx-run --print --hex --launch "subnormals args= f32[3]:hex(050000000200000000000000)" \
; RUN:   | FileCheck %s --check-prefix=VALUES

; CHECK-LABEL: angle(
; CHECK:       sqrt.rn.f32
; CHECK:       div.rn.f32
define float @angle(float %x, float %y) "denormal-fp-math-f32"="preserve-sign" {
  %asin = call contract arcp float @llvm.asin.f32(float %x)
  %angle = call contract arcp float @llvm.atan2.f32(float %asin, float %y)
  ret float %angle
}

; In units of the smallest subnormal, sin(5) = 5 and 5 rem 2 = 1. And log2 of 2 units is -148.
; VALUES:      00000005
; VALUES-NEXT: 00000001
; VALUES-NEXT: c3140000
define ptx_kernel void @subnormals(ptr %first) {
  %second = getelementptr float, ptr %first, i32 1
  %third = getelementptr float, ptr %first, i32 2
  %five = load float, ptr %first
  %two = load float, ptr %second
  %sin = call float @llvm.sin.f32(float %five)
  %remainder = frem float %five, %two
  %log = call float @llvm.log2.f32(float %two)
  store float %sin, ptr %first
  store float %remainder, ptr %second
  store float %log, ptr %third
  ret void
}
