; A name that PTX does not allow is changed, and no name of jllc's own hides a global.
;
; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; CHECK: .u32 a_$_b1;
@a.b = addrspace(1) global i32 0
; CHECK: .u32 a_$_b;
@a_$_b = addrspace(1) global i32 0
; CHECK: .u32 _$_r1;
@"%r1" = addrspace(1) global i32 0
; CHECK: .u32 __unnamed_0;
@0 = addrspace(1) global i32 0
; CHECK: .u32 _$_WARP_SZ;
@WARP_SZ = addrspace(1) global i32 0
; CHECK: .u32 _$_A7;
@A7 = addrspace(1) global i32 0
; CHECK: .u32 _$_$L__BB0_1;
@$L__BB0_1 = addrspace(1) global i32 0

@f_param_0 = addrspace(1) global i32 0
@func_retval0 = addrspace(1) global i32 0

; CHECK-LABEL: (.param .b32 func_retval0$) f(
; CHECK-NEXT: .param .b32 f_param_0$
; CHECK: st.global.b32 [f_param_0],
define i32 @f(i32 %x) {
  store i32 %x, ptr addrspace(1) @f_param_0
  ret i32 %x
}
