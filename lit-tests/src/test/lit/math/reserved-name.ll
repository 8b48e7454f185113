; A local global gives its name up to the library; a visible one cannot.
; RUN: jllc %s -o - | FileCheck %s
; RUN: sed 's/= internal/=/' %s | not jllc -o - 2>&1 | FileCheck %s --check-prefix=VISIBLE

; VISIBLE: :[[@LINE+1]]:1: error: names that start with __jllc_ are the math library's
@__jllc_exp_f32 = internal addrspace(1) global float 1.0

; CHECK: ld.volatile.global
; CHECK: fma.rn.f32
define float @f() {
  %x = load volatile float, ptr addrspace(1) @__jllc_exp_f32
  %y = call float @llvm.exp.f32(float %x)
  ret float %y
}
