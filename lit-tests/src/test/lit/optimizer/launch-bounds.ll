; The optimiser may assume of a block only what the kernel's directives make the driver enforce.
; RUN: jllc -mcpu=sm_80 --opt=3 %s -o - | FileCheck %s

; CHECK-LABEL: .entry one_row(
; CHECK: .reqntid 128
; CHECK: st.global.b32 [{{.*}}], 0;
define ptx_kernel void @one_row(ptr addrspace(1) %out) "nvvm.reqntid"="128" {
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %low = and i32 %y, 7
  store i32 %low, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: .entry unbounded(
; CHECK-NOT: .reqntid
; CHECK: mov.u32 [[Y:%r[0-9]+]], %tid.y;
; CHECK: and.b32 [[LOW:%r[0-9]+]], [[Y]], 7;
; CHECK: st.global.b32 [{{.*}}], [[LOW]];
define ptx_kernel void @unbounded(ptr addrspace(1) %out) "nvvm.reqntid"="0" {
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %low = and i32 %y, 7
  store i32 %low, ptr addrspace(1) %out
  ret void
}

; A block of 1 by 32 threads meets this bound, so the mask of 15 stays and that of 31 goes.
; CHECK-LABEL: .entry product(
; CHECK: .maxntid 8, 4
; CHECK: mov.u32 [[Y:%r[0-9]+]], %tid.y;
; CHECK: st.volatile.global.b32 [{{.*}}], [[Y]];
; CHECK: and.b32 {{%r[0-9]+}}, [[Y]], 15;
define ptx_kernel void @product(ptr addrspace(1) %out) "nvvm.maxntid"="8,4" {
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %all = and i32 %y, 31
  store volatile i32 %all, ptr addrspace(1) %out
  %low = and i32 %y, 15
  store volatile i32 %low, ptr addrspace(1) %out
  ret void
}
