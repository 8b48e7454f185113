; Loads and stores are as wide as their alignment allows, and keep what they promise when split.
;
; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --check-prefixes=CHECK,NARROW
; RUN: jllc -mcpu=sm_100 -mattr=+ptx88 %s -o - | FileCheck %s --check-prefixes=CHECK,WIDE
; RUN: %if ptxas-sm_100 && ptxas-isa-8.8 %{ jllc -mcpu=sm_100 -mattr=+ptx88 %s -o - | %ptxas-verify %}

; CHECK-LABEL:    eight_words(
; NARROW-COUNT-2: ld.global.v4.b32
; WIDE:           ld.global.v8.b32
; CHECK-COUNT-2:  st.shared.v4.b32
define void @eight_words(ptr addrspace(1) %from, ptr addrspace(3) %to) {
  %v = load <8 x i32>, ptr addrspace(1) %from, align 32
  store <8 x i32> %v, ptr addrspace(3) %to, align 32
  ret void
}

; CHECK-LABEL:   three_lanes(
; CHECK:         ld.global.nc.v2.b32
; CHECK:         ld.global.nc.b32 {{.*}}+8];
; CHECK-COUNT-6: st.volatile.global.b16
define void @three_lanes(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %v = load <3 x i32>, ptr addrspace(1) %from, align 16, !invariant.load !{}
  store volatile <3 x i32> %v, ptr addrspace(1) %to, align 2
  ret void
}

; Taking a vector apart and putting it together again costs nothing.
; CHECK-LABEL: forwarded(
; CHECK:       ld.global.b32 [[PAIR:%r[0-9]+]],
; CHECK-NOT:   mov
; CHECK:       st.global.b32 [{{.*}}], [[PAIR]];
define void @forwarded(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %v = load <2 x half>, ptr addrspace(1) %from
  %low = extractelement <2 x half> %v, i32 0
  %high = extractelement <2 x half> %v, i32 1
  %one = insertelement <2 x half> poison, half %low, i32 0
  %both = insertelement <2 x half> %one, half %high, i32 1
  store <2 x half> %both, ptr addrspace(1) %to
  ret void
}
