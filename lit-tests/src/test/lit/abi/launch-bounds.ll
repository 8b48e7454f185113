; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --check-prefixes=CHECK,SM90
; RUN: jllc -mcpu=sm_80 %s -o - | FileCheck %s --implicit-check-not=cluster
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; A declaration may not repeat the bounds.
; CHECK: .entry bounded
; CHECK-NEXT: ()
; CHECK-NEXT: ;
@child = global ptr @bounded

; CHECK-LABEL: .entry bounded()
; CHECK-NEXT: .maxntid 16, 8
; CHECK-NEXT: .minnctapersm 2
; CHECK-NEXT: .maxnreg 64
define ptx_kernel void @bounded() "nvvm.maxntid"="16,8" "nvvm.minctasm"="2" "nvvm.maxnreg"="64" {
  ret void
}

; CHECK-LABEL: .entry exact()
; CHECK-NEXT: .reqntid 128
; CHECK-NOT: .max
; CHECK-NOT: .min
define ptx_kernel void @exact() "nvvm.reqntid"="128" "nvvm.maxntid"="256" "nvvm.minctasm"="0" {
  ret void
}

; CHECK-LABEL: .entry pairs()
; SM90-NEXT: .explicitcluster
; SM90-NEXT: .reqnctapercluster 2, 1, 1
define ptx_kernel void @pairs() "nvvm.cluster_dim"="2,1,1" {
  ret void
}

; CHECK-LABEL: .entry unsized()
; SM90-NEXT: .explicitcluster
; SM90-NEXT: .maxclusterrank 4
define ptx_kernel void @unsized() "nvvm.cluster_dim"="0,0,0" "nvvm.maxclusterrank"="4" {
  ret void
}
