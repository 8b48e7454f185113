; A location stays in memory where any of its accesses has a tag that aliases another pointer's.
;
; RUN: jopt --verify-each --passes=hoist-invariants %s | FileCheck %s

; CHECK: loop:
; CHECK: store i32 %i, ptr %p
; CHECK: store float 1.0
; CHECK: load i32, ptr %p
; CHECK: end:
define i32 @read_as_bytes(ptr %p, ptr %q, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  store i32 %i, ptr %p, !tbaa !4
  %at = getelementptr float, ptr %q, i32 %i
  store float 1.0, ptr %at, !tbaa !5
  %v = load i32, ptr %p, !tbaa !6
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %v
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{!1, !1, i64 0}
