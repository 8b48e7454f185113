; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s
; RUN: not jllc -mcpu=sm_80 %s -o - 2>&1 | FileCheck %s --check-prefix=OLD
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; CHECK: fence.sc.cluster;
; CHECK: ld.acquire.cluster.b32
; OLD: error: the cluster scope needs sm_90 and PTX 7.8, but the target is sm_80
define i32 @f(ptr %p) {
  %x = load atomic i32, ptr %p syncscope("cluster") seq_cst, align 4
  ret i32 %x
}
