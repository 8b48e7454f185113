; Variadic arguments lie in one buffer, each at its natural alignment.
;
; RUN: jllc -mcpu=sm_90 %s -o %t.ptx
; RUN: FileCheck %s --check-prefix=PTX < %t.ptx
; RUN: jptx-run %t.ptx --print --launch "test args= f64[1]:zero" | FileCheck %s
; RUN: %if ptxas-sm_90 %{ %ptxas-verify < %t.ptx %}

; PTX-LABEL: sum(
; PTX-NEXT: .param .b64 sum_param_0,
; PTX-NEXT: .param .b64 sum_param_1
define double @sum(double %first, ...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %second = va_arg ptr %list, i32
  %third = va_arg ptr %list, double
  call void @llvm.va_end(ptr %list)
  %converted = sitofp i32 %second to double
  %two = fadd double %first, %converted
  %three = fadd double %two, %third
  ret double %three
}

; PTX-LABEL: test(
; PTX: st.local.b32 [%SPL], 20;
; PTX: st.local.b64 [%SPL+8], 0d3FE0000000000000;
; CHECK: arg0[0] = 120.5
define ptx_kernel void @test(ptr %out) {
  %total = call double (double, ...) @sum(double 100.0, i32 20, double 0.5)
  store double %total, ptr %out
  ret void
}
