; A loop that only counts is replaced by its result.
;
; RUN: jopt --verify-each --passes=exit-values,delete-loops,simplify-cfg %s | FileCheck %s

; CHECK-LABEL: @counts(
; CHECK-NEXT:  entry:
; CHECK-NEXT:  ret i32 100002
define i32 @counts() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 3
  %more = icmp slt i32 %next, 100000
  br i1 %more, label %loop, label %end
end:
  ret i32 %next
}

; CHECK-LABEL: @may_never_end(
; CHECK:       br i1 %more, label %loop
define void @may_never_end(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
