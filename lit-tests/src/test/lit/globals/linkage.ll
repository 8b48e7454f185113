; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --implicit-check-not=unused --implicit-check-not=llvm
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; CHECK: {{^}}.global .align 4 .u32 hidden;
@hidden = internal addrspace(1) global i32 0
; CHECK: .weak .global .align 4 .u32 merged = 1;
@merged = linkonce_odr addrspace(1) global i32 1
; CHECK: .common .global .align 4 .u32 tentative;
@tentative = common addrspace(1) global i32 0
; CHECK: .extern .global .align 4 .u32 elsewhere;
@elsewhere = available_externally addrspace(1) global i32 1
; CHECK: .extern .shared .align 16 .b8 dynamic[];
@dynamic = external addrspace(3) global [0 x i8], align 16
; CHECK: .visible .global .attribute(.managed) .align 4 .u32 unified;
@unified = addrspace(1) global i32 0

@unused = internal addrspace(5) global i32 undef
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @hidden to ptr)], section "llvm.metadata"

; A name of the compiler's own is still declared if the code uses it.
; CHECK: .u32 nvvm_$_count;
@nvvm.count = addrspace(1) global i32 0

; What one function alone uses is declared in it.
; CHECK-LABEL: .entry owner(
; CHECK: .shared .align 4 .u32 tile;
; CHECK: .local .align 4 .u32 scratch;
@tile = internal addrspace(3) global i32 undef
@scratch = internal addrspace(5) global i32 undef

define ptx_kernel void @owner() {
  store volatile i32 1, ptr addrspace(3) @tile
  store volatile i32 2, ptr addrspace(5) @scratch
  store volatile i32 3, ptr addrspace(1) @nvvm.count
  ret void
}

!nvvm.annotations = !{!0}
!0 = !{ptr addrspace(1) @unified, !"managed", i32 1}
