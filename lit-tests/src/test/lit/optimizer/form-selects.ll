; Branches around harmless instructions become selects.
;
; RUN: jopt --verify-each --passes=form-selects %s | FileCheck %s

; CHECK-LABEL: @cheap(
; CHECK:       select i1 %c, i32 %y, i32 %x
; CHECK-NEXT:  ret
define i32 @cheap(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %end
then:
  %y = add i32 %x, 1
  br label %end
end:
  %v = phi i32 [ %y, %then ], [ %x, %entry ]
  ret i32 %v
}

; CHECK-LABEL: @may_fault(
; CHECK:       br i1 %c
define i32 @may_fault(i1 %c, ptr %p) {
entry:
  br i1 %c, label %then, label %end
then:
  %y = load i32, ptr %p
  br label %end
end:
  %v = phi i32 [ %y, %then ], [ 0, %entry ]
  ret i32 %v
}

; CHECK-LABEL: @two_tests(
; CHECK:       [[BOTH:%.*]] = select i1 %c, i1 %d, i1 false
; CHECK-NEXT:  br i1 [[BOTH]], label %then, label %end
define void @two_tests(i1 %c, i32 %x, ptr %p) {
entry:
  br i1 %c, label %second, label %end
second:
  %d = icmp eq i32 %x, 0
  br i1 %d, label %then, label %end
then:
  store i32 0, ptr %p
  br label %end
end:
  ret void
}
