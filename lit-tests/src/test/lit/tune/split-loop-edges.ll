; The copy for a phi after a loop runs once, on the way out, and not in every iteration.
;
; RUN: jllc -mcpu=sm_80 --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: find(
; CHECK:      [[LOOP:\$L__BB0_[0-9]+]]:
; CHECK-NOT:  mov
; CHECK:      bra{{.*}} [[LOOP]];
; CHECK:      mov.b32 %r{{[0-9]+}}, -1;
define i32 @find(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %latch]
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %found = icmp eq i32 %x, 0
  br i1 %found, label %exit, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [%i, %loop], [-1, %latch]
  ret i32 %result
}
