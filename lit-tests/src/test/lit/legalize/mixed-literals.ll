; ptxas refuses a vector operand that has both integer and floating-point literals.
;
; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

%Mixed = type { i32, i32, float, float, <4 x i32> }

declare void @take(%Mixed)

; CHECK: st.param.v4.b32 [param0], {1, 2, 1065353216, 0};
define void @pass() {
  call void @take(%Mixed { i32 1, i32 2, float 1.0, float 0.0, <4 x i32> undef })
  ret void
}
