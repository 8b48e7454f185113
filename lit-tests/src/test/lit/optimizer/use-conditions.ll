; A branch says something about the values in the blocks below it.
;
; RUN: jopt --verify-each --passes=use-conditions %s | FileCheck %s

; CHECK-LABEL: @below(
; CHECK:       then:
; CHECK-NEXT:  %next = add nuw i32 %i, 1
; CHECK-NEXT:  %signed = icmp slt
; CHECK-NEXT:  call void @use(i32 %next, i1 false, i1 %signed)
; CHECK:       end:
; CHECK-NEXT:  icmp uge
define i1 @below(i32 %i, i32 %n) {
entry:
  %c = icmp ult i32 %i, %n
  br i1 %c, label %then, label %end
then:
  %next = add i32 %i, 1
  %equal = icmp eq i32 %n, %i
  %signed = icmp slt i32 %i, %n
  call void @use(i32 %next, i1 %equal, i1 %signed)
  br label %end
end:
  %outside = icmp uge i32 %i, %n
  ret i1 %outside
}

declare void @use(i32, i1, i1)

; With x = -1 and n = 5, both tests pass.
; CHECK-LABEL: @signed_and_unsigned(
; CHECK: %same = icmp eq i32 %x, %n
; CHECK: ret i1 %same
define i1 @signed_and_unsigned(i32 %x, i32 %n) {
  %below = icmp sle i32 %x, %n
  br i1 %below, label %next, label %out
next:
  %above = icmp uge i32 %x, %n
  br i1 %above, label %both, label %out
both:
  %same = icmp eq i32 %x, %n
  ret i1 %same
out:
  ret i1 false
}
