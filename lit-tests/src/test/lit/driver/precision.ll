; RUN: jllc < %s | FileCheck %s --check-prefixes=CHECK,APART,IEEE
; RUN: jllc -fp-contract=fast < %s | FileCheck %s --check-prefixes=CHECK,FUSED,IEEE
; RUN: jllc -O0 -nvptx-fma-level=1 < %s | FileCheck %s --check-prefixes=CHECK,FUSED,IEEE
; RUN: jllc --prec-div=0 --prec-sqrt=false < %s | FileCheck %s --check-prefixes=CHECK,APART,FAST

; An option of llc wins over one of libNVVM, wherever it stands.
; RUN: jllc -nvptx-prec-divf32=2 -nvptx-prec-sqrtf32 --prec-div=0 --prec-sqrt=0 < %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,APART,IEEE

; CHECK-LABEL: arithmetic(
; APART:       mul.rn.f32
; FUSED:       fma.rn.f32
; IEEE:        div.rn.f32
; IEEE:        sqrt.rn.f32
; FAST:        div.full.f32
; FAST:        sqrt.approx.f32
define float @arithmetic(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %c
  %quotient = fdiv float %sum, %a
  %root = call float @llvm.sqrt.f32(float %quotient)
  ret float %root
}

; llc's option yields to a function's attribute; --ftz does not.
; RUN: jllc -denormal-fp-math-f32=preserve-sign < %s | FileCheck %s --check-prefix=FLUSH -DSTATED=rn
; RUN: jllc --ftz < %s | FileCheck %s --check-prefix=FLUSH -DSTATED=rn.ftz

; FLUSH:       mul.rn.ftz.f32
; FLUSH-LABEL: stated(
; FLUSH:       add.[[STATED]].f32
define float @stated(float %a, float %b) "denormal-fp-math-f32"="ieee" {
  %sum = fadd float %a, %b
  ret float %sum
}
