; Loops test at the bottom, and do nothing again that need be done only once.
;
; RUN: jopt --verify-each --passes=rotate-loops,hoist-invariants %s | FileCheck %s

; CHECK-LABEL: @accumulate(
; CHECK:       icmp slt i32 0, %n
; CHECK:       %scale = load i32, ptr %factor
; CHECK:       load i32, ptr %total
; CHECK:       body:
; CHECK-NOT:   {{load|store}}
; CHECK:       br i1 {{.*}}, label %body, {{.*}} !llvm.loop
; CHECK:       store i32 %sum{{.*}}, ptr %total
define void @accumulate(ptr noalias %total, ptr %factor, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %end
body:
  %scale = load i32, ptr %factor
  %term = mul i32 %scale, %i
  %old = load i32, ptr %total
  %sum = add i32 %old, %term
  store i32 %sum, ptr %total
  %next = add i32 %i, 1
  br label %test, !llvm.loop !0
end:
  ret void
}

; CHECK-LABEL: @guarded(
; CHECK:       then:
; CHECK-NEXT:  load
; CHECK-NEXT:  udiv
define i32 @guarded(ptr %p, i32 %x, i1 %c) {
entry:
  br label %loop
loop:
  %sum = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %v = load i32, ptr %p
  %share = udiv i32 9, %x
  %both = add i32 %v, %share
  br label %latch
latch:
  %term = phi i32 [ 1, %loop ], [ %both, %then ]
  %next = add i32 %sum, %term
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %end
end:
  ret i32 %next
}

; The argument may be read, but not as a global pointer unless it is one.
; CHECK-LABEL: @guarded_cast(
; CHECK:       then:
; CHECK-NEXT:  load
define i32 @guarded_cast(ptr dereferenceable(4) align 4 %p, i1 %is_global) {
entry:
  %global = addrspacecast ptr %p to ptr addrspace(1)
  br label %loop
loop:
  %sum = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %is_global, label %then, label %latch
then:
  %v = load i32, ptr addrspace(1) %global
  br label %latch
latch:
  %term = phi i32 [ 1, %loop ], [ %v, %then ]
  %next = add i32 %sum, %term
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %end
end:
  ret i32 %next
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
