; A compile drops local names, but its errors and dumps still show them.
; RUN: not jllc -mcpu=sm_80 %s -o - 2>&1 | FileCheck %s
; RUN: jllc -mcpu=sm_80 --print-after=legalize %S/Inputs/named.ll -o %t.ptx 2>&1 | FileCheck %s --check-prefix=DUMP

; DUMP: %doubled = add i32 %input, %input

define i32 @f(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  %late = add i32 1, 2
  br label %join
join:
; CHECK: names-in-errors.ll:[[@LINE+1]]:3: error: %late is not defined on every path to this use
  ret i32 %late
}
