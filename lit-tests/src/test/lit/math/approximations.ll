; With afn, the hardware's approximations replace the library.
; RUN: jllc -mcpu=sm_80 %s -o - | FileCheck %s --check-prefixes=CHECK,SM80
; RUN: jllc -mcpu=sm_70 %s -o - | FileCheck %s --check-prefixes=CHECK,SM70
; RUN: %if ptxas-sm_80 %{ jllc -mcpu=sm_80 %s -o - | %ptxas-verify %}

; CHECK-LABEL: exp(
; CHECK:       mul{{.*}}.f32 {{.*}}, 0f3FB8AA3B;
; CHECK-NEXT:  ex2.approx.f32
; CHECK-NEXT:  st.param
define float @exp(float %x) {
  %y = call afn float @llvm.exp.f32(float %x)
  ret float %y
}

; CHECK-LABEL: flushed_log10(
; CHECK:       lg2.approx.ftz.f32
; CHECK-NEXT:  mul{{.*}}.f32 {{.*}}, 0f3E9A209B;
define float @flushed_log10(float %x) "denormal-fp-math-f32"="preserve-sign" {
  %y = call afn float @llvm.log10.f32(float %x)
  ret float %y
}

; CHECK-LABEL:   halves(
; CHECK-COUNT-2: sin.approx.f32
define <2 x half> @halves(<2 x half> %x) {
  %y = call afn <2 x half> @llvm.sin.v2f16(<2 x half> %x)
  ret <2 x half> %y
}

; CHECK-LABEL: tanh(
; SM80:        tanh.approx.f32
; SM70:        rcp.rn.f32
define float @tanh(float %x) {
  %y = call afn float @llvm.tanh.f32(float %x)
  ret float %y
}

; CHECK-LABEL: remainder(
; CHECK:       div.rn.f64
; CHECK-NEXT:  cvt.rzi.f64.f64
; CHECK-NOT:   bra
; CHECK:       selp
define double @remainder(double %x, double %y) {
  %z = frem afn double %x, %y
  ret double %z
}

; The hardware has nothing for a double.
; CHECK-LABEL: wide(
; CHECK-NOT:   approx
; CHECK:       fma.rn.f64
; CHECK-NOT:   approx
define double @wide(double %x) {
  %y = call afn double @llvm.exp2.f64(double %x)
  ret double %y
}

; The hardware's exp2 is accurate enough without the flag.
; CHECK-LABEL:  powers_of_two(
; SM80:         ex2.approx.f16x2
; SM70-COUNT-2: ex2.approx.f32
define <2 x half> @powers_of_two(<2 x half> %x) {
  %y = call <2 x half> @llvm.exp2.v2f16(<2 x half> %x)
  ret <2 x half> %y
}
