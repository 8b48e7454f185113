; A copy of a constant table that is only read is read in place.
;
; RUN: jopt --verify-each --passes=forward-copies %s | FileCheck %s

@table = private constant [3 x i32] [i32 1, i32 2, i32 3], align 4

; CHECK-LABEL: @read(
; CHECK-NEXT:  getelementptr i32, ptr @table, i32 %i
define i32 @read(i32 %i) {
  %copy = alloca [3 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 12, i1 false)
  %at = getelementptr i32, ptr %copy, i32 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; CHECK-LABEL: @written(
; CHECK-NEXT:  alloca
define void @written(i32 %i) {
  %copy = alloca [3 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 12, i1 false)
  %at = getelementptr i32, ptr %copy, i32 %i
  store i32 0, ptr %at
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; CHECK-LABEL: @compared(
; CHECK-NEXT:  alloca
define i1 @compared(ptr %other) {
  %copy = alloca [3 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 12, i1 false)
  %same = icmp eq ptr %copy, %other
  ret i1 %same
}

; CHECK-LABEL: @read_as_local(
; CHECK-NEXT:  alloca
define i32 @read_as_local(i32 %i) {
  %copy = alloca [3 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 12, i1 false)
  %local = addrspacecast ptr %copy to ptr addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %local, i32 %i
  %v = load i32, ptr addrspace(5) %at
  ret i32 %v
}
