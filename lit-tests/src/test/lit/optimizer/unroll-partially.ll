; Counted loops run several iterations at a time; thread t sums the first t + 1 squares.
;
; RUN: jopt --verify-each --passes=unroll-partially %s | FileCheck %s
; RUN: jllc -mcpu=sm_80 --opt=3 --verify-each %s -o - | jptx-run --launch "squares block=8,1,1 args= i32[8]:zero" --print | FileCheck %s --check-prefix=RESULT

; RESULT: {{ 1$}}
; RESULT-NEXT: {{ 5$}}
; RESULT-NEXT: {{ 14$}}
; RESULT-NEXT: {{ 30$}}
; RESULT-NEXT: {{ 55$}}
; RESULT-NEXT: {{ 91$}}
; RESULT-NEXT: {{ 140$}}
; RESULT-NEXT: {{ 204$}}

; Three copies as asked, and one for the remainder.
; CHECK-LABEL:   @squares(
; CHECK-COUNT-4: %square{{.*}} = mul
; CHECK-NOT:     mul
define ptx_kernel void @squares(ptr %out) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %next = add nsw i32 %i, 1
  %square = mul i32 %next, %next
  %total = add i32 %sum, %square
  %more = icmp sle i32 %next, %t
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  %at = getelementptr i32, ptr %out, i32 %t
  store i32 %total, ptr %at
  ret void
}

; A remainder would let threads wait at different copies of the barrier.
; CHECK-LABEL: @convergent(
; CHECK:       call void @llvm.nvvm.barrier
; CHECK-NOT:   call
; CHECK:       ret void
define void @convergent(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 3}
