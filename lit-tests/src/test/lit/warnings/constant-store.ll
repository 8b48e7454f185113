; RUN: jllc -mcpu=sm_90 %s -o %t.ptx 2>&1 | FileCheck %s --implicit-check-not=warning:

@table = addrspace(4) global [4 x i32] zeroinitializer
@text = constant [4 x i8] c"abc\00"

define void @f(i32 %index) {
  %at = getelementptr i32, ptr addrspacecast (ptr addrspace(4) @table to ptr), i32 %index
  ; CHECK: :[[@LINE+1]]:3: warning: this writes to @table, which is constant
  store i32 1, ptr %at
  ; CHECK: :[[@LINE+1]]:3: warning: this writes to @text, which is constant
  call void @llvm.memset.p0.i64(ptr @text, i8 0, i64 4, i1 false)
  ret void
}
