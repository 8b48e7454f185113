; RUN: not jllc %s -o - 2>&1 | FileCheck %s

define void @quad(ptr %p) {
  %x = load fp128, ptr %p
; CHECK: fp128.ll:[[@LINE+1]]:3: error: llvm.exp.f128 is not supported on fp128
  %y = call fp128 @llvm.exp.f128(fp128 %x)
  store fp128 %y, ptr %p
  ret void
}
