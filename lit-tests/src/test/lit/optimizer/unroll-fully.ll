; Short loops dissolve, unless their metadata forbids it.
;
; RUN: jopt --verify-each --passes=unroll-fully %s | FileCheck %s

; CHECK-LABEL: @halving(
; CHECK-NEXT:  entry:
; CHECK-NEXT:  store volatile i32 4
; CHECK-NEXT:  store volatile i32 2
; CHECK-NEXT:  store volatile i32 1
; CHECK-NEXT:  ret void
define void @halving(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 4, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = lshr i32 %i, 1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %end
end:
  ret void
}

; CHECK-LABEL: @forbidden(
; CHECK:       br i1 %more, label %loop
define void @forbidden(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  ret void
}

; CHECK-LABEL:     @long_but_asked_for(
; CHECK-COUNT-500: store volatile
; CHECK-NEXT:      ret void
define void @long_but_asked_for(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 500
  br i1 %more, label %loop, label %end, !llvm.loop !2
end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.full"}
