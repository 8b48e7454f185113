; LLVM answers 0, and libNVVM 1.
; RUN: jllc < %s | FileCheck %s -DANSWER=0
; RUN: jllc --opt < %s | FileCheck %s -DANSWER=1
; RUN: jllc --opt --prec-sqrt=0 < %s | FileCheck %s -DANSWER=0
; RUN: jllc --opt -nvvm-reflect-add=__CUDA_PREC_SQRT=7 < %s | FileCheck %s -DANSWER=7

@question = private constant [17 x i8] c"__CUDA_PREC_SQRT\00"

; CHECK: {{, }}[[ANSWER]];
define i32 @ask() {
  %answer = call i32 @llvm.nvvm.reflect(ptr @question)
  ret i32 %answer
}
