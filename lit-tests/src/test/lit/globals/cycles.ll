; Variables may hold each other's addresses, although PTX declares before use.
;
; RUN: jllc -mcpu=sm_90 %s -o - | jptx-run --print --launch "test args= i32[1]:zero" | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

%node = type {ptr, i32}
@a = global %node {ptr @b, i32 1}
@b = internal global %node {ptr @a, i32 2}
@self = internal global ptr @self

; CHECK: arg0[0] = 2
define ptx_kernel void @test(ptr %out) {
  %b = load ptr, ptr @a
  %a = load ptr, ptr %b
  %again = load ptr, ptr %a
  %field = getelementptr %node, ptr %again, i32 0, i32 1
  %value = load i32, ptr %field
  store i32 %value, ptr %out
  ret void
}
