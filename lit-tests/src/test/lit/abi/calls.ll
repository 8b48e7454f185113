; Recursion, calls through pointers, and calls whose type is not the callee's.
;
; DEFINE: %{run} = jptx-run --print-arg=0 --launch "test args= i32[3]:zero i32:1"
; RUN: jllc -mcpu=sm_90 %s -o %t.ptx
; RUN: FileCheck %s --check-prefix=PTX < %t.ptx
; RUN: %{run} %t.ptx | FileCheck %s
; RUN: %if ptxas-sm_90 %{ %ptxas-verify < %t.ptx %}

@table = constant [2 x ptr] [ptr @factorial, ptr @negate]

define i32 @factorial(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %base, label %step
base:
  ret i32 1
step:
  %m = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %m)
  %product = mul i32 %n, %rest
  ret i32 %product
}

; PTX-LABEL: .entry test(
define ptx_kernel void @test(ptr %out, i32 %index) {
  ; PTX: call.uni (retval0), factorial, (param0);
  ; CHECK: arg0[0] = 120
  %r0 = call i32 @factorial(i32 5)
  store i32 %r0, ptr %out
  ; PTX: .callprototype (.param .b32 _) _ (.param .b32 _);
  ; CHECK: arg0[1] = -5
  %entry = getelementptr ptr, ptr @table, i32 %index
  %callee = load ptr, ptr %entry
  %r1 = call i32 %callee(i32 5)
  %out1 = getelementptr i32, ptr %out, i32 1
  store i32 %r1, ptr %out1
  ; ptxas compares a direct call with the declaration, so this one goes through a pointer.
  ; PTX: mov.b64 [[NEGATE:%rd[0-9]+]], negate;
  ; PTX: call (retval0), [[NEGATE]], (param0), prototype_
  ; CHECK: arg0[2] = -1065353216
  %r2 = call i32 @negate(float 1.0)
  %out2 = getelementptr i32, ptr %out, i32 2
  store i32 %r2, ptr %out2
  ret void
}

define internal i32 @negate(i32 %n) {
  %negated = sub i32 0, %n
  ret i32 %negated
}
