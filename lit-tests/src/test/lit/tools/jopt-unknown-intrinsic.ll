; An intrinsic that cannot be compiled can still be read and printed.
; RUN: jopt -S %s | FileCheck %s
; RUN: not jllc -mcpu=sm_90 %s -o - 2>&1 | FileCheck %s --check-prefix=REFUSED

; CHECK: call void @llvm.from.the.future()
; REFUSED: error: unknown intrinsic llvm.from.the.future
define void @f() {
  call void @llvm.from.the.future()
  ret void
}
