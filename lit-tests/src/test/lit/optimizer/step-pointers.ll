; Addresses that follow a counter become pointers that step, if the index cannot wrap.
;
; RUN: jopt --verify-each --passes=combine,step-pointers %s | FileCheck %s

; CHECK-LABEL: @neighbours(
; CHECK:       [[P:%.*]] = phi ptr [ %p,
; CHECK-NOT:   phi ptr
; CHECK:       [[NEXT:%.*]] = getelementptr i8, ptr [[P]], i64 4
; CHECK-NEXT:  load i32, ptr [[NEXT]]
; CHECK-NEXT:  store i32 %v, ptr [[P]]
define void @neighbours(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %from = getelementptr i32, ptr %p, i32 %next
  %v = load i32, ptr %from
  %to = getelementptr i32, ptr %p, i32 %i
  store i32 %v, ptr %to
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; CHECK-LABEL: @may_wrap(
; CHECK-NOT:   phi ptr
define void @may_wrap(ptr %p, i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 100, %entry ], [ %next, %loop ]
  %to = getelementptr i32, ptr %p, i8 %i
  store i32 0, ptr %to
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
