; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --check-prefixes=CHECK,PLAIN
; RUN: jllc -mcpu=sm_90 -mattr=+ptx82 %s -o - | FileCheck %s --check-prefixes=CHECK,MMIO
; RUN: %if ptxas-isa-8.2 %{ jllc -mcpu=sm_90 -mattr=+ptx82 %s -o - | %ptxas-verify %}

; Volatile accesses are neither dropped, merged nor sent through the read-only cache.
; CHECK-LABEL: kept(
; CHECK-COUNT-3: ld.volatile.global.b32
; CHECK-COUNT-2: st.volatile.shared.b32
define ptx_kernel void @kept(ptr addrspace(1) noalias readonly %p, ptr addrspace(3) %q) {
  %next = getelementptr i32, ptr addrspace(1) %p, i32 1
  %a = load volatile i32, ptr addrspace(1) %p, align 8
  %b = load volatile i32, ptr addrspace(1) %next
  %c = load volatile i32, ptr addrspace(1) %p
  store volatile i32 1, ptr addrspace(3) %q
  store volatile i32 2, ptr addrspace(3) %q
  ret void
}

; PTX has no orderings for memory that no other thread can write.
; CHECK-LABEL: unshared(
; CHECK: ld.const.b32
; CHECK: st.local.b32
define void @unshared(ptr addrspace(4) %constant, ptr addrspace(5) %local) {
  %x = load volatile i32, ptr addrspace(4) %constant
  store atomic i32 %x, ptr addrspace(5) %local release, align 4
  ret void
}

; CHECK-LABEL: device_register(
; PLAIN: st.volatile.global.b32
; MMIO: st.mmio.relaxed.sys.global.b32
define void @device_register(ptr addrspace(1) %p) {
  store atomic volatile i32 1, ptr addrspace(1) %p monotonic, align 4
  ret void
}
