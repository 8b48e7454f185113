; RUN: jllc -mcpu=sm_90 -mtriple=nvptx64-nvidia-nvcl %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 -mtriple=nvptx64-nvidia-nvcl %s -o - | %ptxas-verify %}

; CHECK: .target sm_90, texmode_independent
; CHECK: .samplerref smooth = { addr_mode_0 = clamp_to_edge, {{.*}} filter_mode = linear, force_unnormalized_coords = 1 };
@smooth = addrspace(1) global i64 18

; CHECK: {{^}}.entry filter(
; CHECK-NEXT: .param .texref filter_param_0,
; CHECK-NEXT: .param .surfref filter_param_1,
; CHECK-NEXT: .param .u64 .ptr .shared .align 1 filter_param_2
define ptx_kernel void @filter(i64 %in, i64 %out, ptr addrspace(3) %tile) {
  ret void
}

!nvvm.annotations = !{!0, !1, !2}
!0 = !{ptr @filter, !"rdoimage", i32 0}
!1 = !{ptr @filter, !"wroimage", i32 1}
!2 = !{ptr addrspace(1) @smooth, !"sampler", i32 1}
