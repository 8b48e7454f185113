; Of the library only the reduction of huge angles stays a function, which no other module sees.
; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --implicit-check-not=__jllc_sin \
; RUN:   --implicit-check-not=__jllc_exp --implicit-check-not=_f64 \
; RUN:   --implicit-check-not='{{\.(visible|extern|weak) .*__jllc}}'

; CHECK: .visible .func {{.*}} damped(
; CHECK: call{{.*}} __jllc_trig_reduce_huge_f32
define float @damped(float %x) {
  %wave = call float @llvm.sin.f32(float %x)
  %decay = call float @llvm.exp.f32(float %x)
  %y = fmul float %wave, %decay
  ret float %y
}

; The library's branches split the entry block, but a later alloca stays part of the frame.
; CHECK:     .visible .func later_alloca(
; CHECK:     .local .align 4 .b8 __local_depot
; CHECK-NOT: alloca.
define void @later_alloca(float %x, float %y) {
  %remainder = frem float %x, %y
  %slot = alloca float
  store volatile float %remainder, ptr %slot
  ret void
}
