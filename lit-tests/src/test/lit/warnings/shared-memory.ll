; A kernel is charged for what it can reach, and for nothing else.
;
; RUN: jllc -mcpu=sm_80 %s -o %t.ptx 2>&1 | FileCheck %s --implicit-check-not=warning:
; RUN: jllc -mcpu=sm_90a -Werror %s -o %t.ptx

@first = addrspace(3) global [32768 x i8] undef
@second = addrspace(3) global [32768 x i8] undef

define void @helper() {
  store i8 0, ptr addrspace(3) @second
  ret void
}

; CHECK: :[[@LINE+1]]:1: warning: @both uses 65536 bytes of static shared memory, but sm_80 allows 48 KiB; more must be dynamic
define ptx_kernel void @both() {
  store i8 0, ptr addrspace(3) @first
  call void @helper()
  ret void
}

define ptx_kernel void @one() {
  call void @helper()
  ret void
}
