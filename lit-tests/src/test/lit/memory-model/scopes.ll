; RUN: jllc -mcpu=sm_70 %s -o - | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: jllc -mcpu=sm_90 -mattr=+ptx86 %s -o - | FileCheck %s --check-prefixes=CHECK,ONE-SIDED
; RUN: jllc -mcpu=sm_50 %s -o - | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: %if ptxas-isa-8.6 %{ jllc -mcpu=sm_90 -mattr=+ptx86 %s -o - | %ptxas-verify %}

; CHECK-LABEL: fences(
define void @fences() {
  ; NEW: fence.sc.sys;
  ; OLD: membar.sys;
  fence seq_cst
  ; NEW-NEXT: fence.acq_rel.gpu;
  ; OLD-NEXT: membar.gl;
  ; ONE-SIDED: fence.acquire.gpu;
  fence syncscope("device") acquire
  ; NEW-NEXT: fence.acq_rel.cta;
  ; OLD-NEXT: membar.cta;
  ; ONE-SIDED-NEXT: fence.release.cta;
  fence syncscope("block") release
  ; A thread already sees its own accesses in order.
  fence syncscope("singlethread") seq_cst
  ; CHECK-NEXT: ret;
  ret void
}

; CHECK-LABEL: accesses(
define void @accesses(ptr addrspace(1) %global, ptr addrspace(3) %shared) {
  ; NEW: atom.acquire.cta.shared.exch.b32
  ; OLD: atom.shared.exch.b32
  ; OLD-NEXT: membar.cta;
  %block = atomicrmw xchg ptr addrspace(3) %shared, i32 1 syncscope("block") acquire
  ; Relaxed and device-wide is what atom means anyway.
  ; CHECK: atom.global.exch.b32
  %device = atomicrmw xchg ptr addrspace(1) %global, i32 1 syncscope("device") monotonic
  ; NEW-NEXT: st.release.gpu.global.b32
  ; OLD-NEXT: membar.gl;
  ; OLD-NEXT: st.volatile.global.b32
  store atomic i32 1, ptr addrspace(1) %global syncscope("device") release, align 4
  ret void
}
