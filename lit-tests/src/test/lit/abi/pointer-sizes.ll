; RUN: jllc -mcpu=sm_90 -mtriple=nvptx-nvidia-cuda %s -o - | FileCheck %s --check-prefix=NARROW
; RUN: jllc -mcpu=sm_90 -nvptx-short-ptr %s -o - | FileCheck %s --check-prefix=SHORT
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 -nvptx-short-ptr %s -o - | %ptxas-verify %}

; NARROW: .address_size 32
; NARROW: .func (.param .b32 func_retval0) widen(
; NARROW-NEXT: .param .b32 widen_param_0
; NARROW: cvta.shared.u32

; SHORT: .address_size 64
; SHORT: .func (.param .b64 func_retval0) widen(
; SHORT-NEXT: .param .b32 widen_param_0
; SHORT: cvt.u64.u32 [[FULL:%rd[0-9]+]],
; SHORT-NEXT: cvta.shared.u64 {{%rd[0-9]+}}, [[FULL]];
define ptr @widen(ptr addrspace(3) %shared) {
  %generic = addrspacecast ptr addrspace(3) %shared to ptr
  ret ptr %generic
}
