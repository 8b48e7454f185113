; A byval argument is read in place, and is the callee's own to write.
;
; DEFINE: %{run} = jptx-run --print-arg=0 --launch "test args= i32[3]:zero bytes:010000000200000003000000 i32:2"
; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --check-prefixes=PTX,SM90
; RUN: jllc -mcpu=sm_60 %s -o - | FileCheck %s --check-prefixes=PTX,SM60
; RUN: jllc -mcpu=sm_90 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 -O0 %s -o - | %{run} | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; PTX-LABEL: .entry read(
; PTX-NOT: .local
; PTX: ld.param.b32 {{%r[0-9]+}}, [read_param_0+8];
define ptx_kernel void @read(ptr byval([3 x i32]) %s, ptr %out) {
  %at = getelementptr i32, ptr %s, i32 2
  %x = load i32, ptr %at
  store i32 %x, ptr %out
  ret void
}

; PTX-LABEL: .entry escape(
; SM90-NOT: .local
; SM90: cvta.param.u64
; SM60: .local {{.*}} __local_depot1
define ptx_kernel void @escape(ptr byval([3 x i32]) "nvvm.grid_constant" %s, ptr %out) {
  store ptr %s, ptr %out
  ret void
}

; ptxas crashes on an ld.param beyond a device function's parameter, even one that never runs.
; PTX-LABEL: beyond(
; PTX-NOT: [beyond_param_0+12]
define i32 @beyond(ptr byval([3 x i32]) %s, i1 %longer) {
  br i1 %longer, label %read, label %skip
read:
  %at = getelementptr i32, ptr %s, i32 3
  %v = load i32, ptr %at
  ret i32 %v
skip:
  ret i32 0
}

; PTX-LABEL: overwrite(
define i32 @overwrite(ptr byval([3 x i32]) %s, i32 %index) {
  %at = getelementptr i32, ptr %s, i32 %index
  %old = load i32, ptr %at
  store volatile i32 0, ptr %at
  ret i32 %old
}

define ptx_kernel void @test(ptr %out, ptr byval([3 x i32]) %s, i32 %index) {
  %at = getelementptr i32, ptr %s, i32 %index
  ; CHECK: arg0[0] = 3
  %given = load i32, ptr %at
  store i32 %given, ptr %out
  ; CHECK: arg0[1] = 9
  store i32 9, ptr %at
  %passed = call i32 @overwrite(ptr byval([3 x i32]) %s, i32 %index)
  %out1 = getelementptr i32, ptr %out, i32 1
  store i32 %passed, ptr %out1
  ; CHECK: arg0[2] = 9
  %kept = load volatile i32, ptr %at
  %out2 = getelementptr i32, ptr %out, i32 2
  store i32 %kept, ptr %out2
  ret void
}
