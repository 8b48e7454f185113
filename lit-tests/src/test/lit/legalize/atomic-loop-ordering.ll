; An atomic that becomes a loop keeps its ordering and scope, with the fences outside the loop.
;
; RUN: jllc -mcpu=sm_80 %s -o - | FileCheck %s

; CHECK-LABEL: byte_exchange(
; CHECK:       fence.acq_rel.cta;
; CHECK:       [[LOOP:\$L__BB0_[0-9]+]]:
; CHECK-NOT:   fence
; CHECK:       atom.relaxed.cta.global.cas.b32
; CHECK:       bra [[LOOP]];
; CHECK:       fence.acq_rel.cta;
define void @byte_exchange(ptr addrspace(1) %p, i8 %old, i8 %new) {
  %pair = cmpxchg ptr addrspace(1) %p, i8 %old, i8 %new syncscope("block") release acquire
  ret void
}

; CHECK-LABEL: float_maximum(
; CHECK:       fence.sc.sys;
; CHECK:       [[LOOP:\$L__BB1_[0-9]+]]:
; CHECK-NOT:   fence
; CHECK:       atom.acquire.sys.global.cas.b32
; CHECK:       bra [[LOOP]];
define void @float_maximum(ptr addrspace(1) %p, float %x) {
  %old = atomicrmw fmax ptr addrspace(1) %p, float %x seq_cst
  ret void
}
