; An edge that decides the next branch goes straight to its target.
;
; RUN: jopt --verify-each --passes=thread-jumps %s | FileCheck %s

; CHECK-LABEL: @flag(
; CHECK-NOT:   phi
; CHECK:       %x = load
; CHECK-NEXT:  ret i32 %x
define i32 @flag(i1 %c, ptr %p) {
entry:
  br i1 %c, label %work, label %join
work:
  %x = load i32, ptr %p
  br label %join
join:
  %ok = phi i1 [ true, %work ], [ false, %entry ]
  %v = phi i32 [ %x, %work ], [ 0, %entry ]
  br i1 %ok, label %done, label %failed
done:
  ret i32 %v
failed:
  ret i32 -1
}

; CHECK-LABEL: @barrier(
; CHECK:       phi i1
; CHECK-NEXT:  barrier
; CHECK-NOT:   call
define i32 @barrier(i1 %c, ptr %p) {
entry:
  br i1 %c, label %work, label %join
work:
  store i32 0, ptr %p
  br label %join
join:
  %ok = phi i1 [ true, %work ], [ false, %entry ]
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %ok, label %done, label %failed
done:
  ret i32 0
failed:
  ret i32 -1
}
; CHECK: declare

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
