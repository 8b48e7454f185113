; __nvvm_reflect is answered at every level, and the branch that it rules out is never selected.
;
; RUN: jllc -O0 -mcpu=sm_80 --verify-each %s -o - | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: jllc -O0 -mcpu=sm_90 --verify-each %s -o - | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: jopt --passes=fold-reflect %s | FileCheck %s --check-prefix=FLAG

@arch = private constant [12 x i8] c"__CUDA_ARCH\00"
@ftz = private addrspace(1) constant [11 x i8] c"__CUDA_FTZ\00"

; CHECK-LABEL: cluster_rank(
; OLD-NOT:     %cluster_ctarank
; NEW:         %cluster_ctarank
define i32 @cluster_rank() {
  %sm = call i32 @__nvvm_reflect(ptr @arch)
  %new = icmp uge i32 %sm, 900
  br i1 %new, label %ask, label %none
ask:
  %rank = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  ret i32 %rank
none:
  ret i32 0
}

; FLAG-LABEL: @flushes(
; FLAG-NEXT:  ret i32 1
define i32 @flushes() {
  %answer = call i32 @llvm.nvvm.reflect(ptr addrspacecast (ptr addrspace(1) @ftz to ptr))
  ret i32 %answer
}

declare i32 @__nvvm_reflect(ptr)
declare i32 @llvm.nvvm.reflect(ptr)
declare i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
