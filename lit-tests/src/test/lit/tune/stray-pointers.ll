; A pointer below the start of shared memory keeps its generic value, where that value is used.
; DEFINE: %{passed} = jptx-run --print-arg=0 --launch "passed args= i32[1]:zero i64:100000"
; DEFINE: %{compared} = jptx-run --print-arg=0 --launch "compared args= i32[1]:zero i64:100000"
; RUN: jllc -mcpu=sm_80 %s -o - | %{passed} | FileCheck %s --check-prefix=PASSED
; RUN: jllc -mcpu=sm_80 -nvptx-short-ptr %s -o - | %{passed} | FileCheck %s --check-prefix=PASSED
; RUN: jllc -mcpu=sm_80 %s -o - | %{compared} | FileCheck %s --check-prefix=COMPARED
; RUN: jllc -mcpu=sm_80 -nvptx-short-ptr %s -o - | %{compared} | FileCheck %s --check-prefix=COMPARED
; RUN: jllc -mcpu=sm_80 -nvptx-short-ptr %s -o - | FileCheck %s

@table = internal addrspace(3) global [4 x i32] undef, align 4

define i32 @element(ptr %array, i64 %index) noinline {
  %at = getelementptr i32, ptr %array, i64 %index
  %value = load i32, ptr %at
  ret i32 %value
}

; PASSED: arg0[0] = 7{{$}}
define ptx_kernel void @passed(ptr addrspace(1) %out, i64 %n) {
  %table = addrspacecast ptr addrspace(3) @table to ptr
  %back = sub i64 0, %n
  %before = getelementptr i32, ptr %table, i64 %back
  %first = getelementptr i32, ptr %before, i64 %n
  store i32 7, ptr %first
  %value = call i32 @element(ptr %before, i64 %n)
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; COMPARED: arg0[0] = 1{{$}}
define ptx_kernel void @compared(ptr addrspace(1) %out, i64 %n) {
  %table = addrspacecast ptr addrspace(3) @table to ptr
  %back = sub i64 0, %n
  %before = getelementptr i32, ptr %table, i64 %back
  %first = getelementptr i32, ptr %before, i64 %n
  store volatile i32 7, ptr %first
  %less = icmp ult ptr %before, %first
  %value = zext i1 %less to i32
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; One that only leads to accesses may wrap.
; CHECK-LABEL: .entry accessed(
; CHECK: st.shared.b32
define ptx_kernel void @accessed(i64 %back, i64 %n) {
  %table = addrspacecast ptr addrspace(3) @table to ptr
  %before = getelementptr i32, ptr %table, i64 %back
  %first = getelementptr i32, ptr %before, i64 %n
  store i32 7, ptr %first
  ret void
}
