; Idioms become single instructions, and addresses become byte offsets.
;
; RUN: jopt --verify-each --passes=combine %s | FileCheck %s

; CHECK-LABEL: @rotate(
; CHECK-NEXT:  @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
define i32 @rotate(i32 %x, i32 %n) {
  %amount = and i32 %n, 31
  %up = shl i32 %x, %amount
  %negated = sub i32 0, %n
  %rest = and i32 %negated, 31
  %down = lshr i32 %x, %rest
  %v = or i32 %up, %down
  ret i32 %v
}

; CHECK-LABEL: @swap_bytes(
; CHECK-NEXT:  @llvm.bswap.i32(i32 %x)
define i32 @swap_bytes(i32 %x) {
  %b3 = shl i32 %x, 24
  %second = and i32 %x, 65280
  %b2 = shl i32 %second, 8
  %down = lshr i32 %x, 8
  %b1 = and i32 %down, 65280
  %b0 = lshr i32 %x, 24
  %high = or i32 %b3, %b2
  %three = or i32 %high, %b1
  %v = or i32 %three, %b0
  ret i32 %v
}

; CHECK-LABEL: @divide(
; CHECK-NEXT:  fmul float %x, 2.5
; CHECK-NEXT:  fdiv float {{.*}}, 3.0
define float @divide(float %x) {
  %exact = fdiv float %x, 4.0
  %inexact = fdiv float %exact, 3.0
  ret float %inexact
}

; CHECK-LABEL: @address(
; CHECK-NEXT:  [[BYTES:%.*]] = mul nsw i64 %i, 12
; CHECK-NEXT:  [[ROW:%.*]] = getelementptr i8, ptr %p, i64 [[BYTES]]
; CHECK-NEXT:  getelementptr i8, ptr [[ROW]], i64 24
define ptr @address(ptr %p, i64 %i) {
  %skipped = getelementptr i32, ptr %p, i64 4
  %v = getelementptr inbounds [3 x i32], ptr %skipped, i64 %i, i64 2
  ret ptr %v
}

; The counter may overflow one step before the value that lags behind it does.
; CHECK-LABEL: @lags_behind_poison(
; CHECK:       %last = phi
define i32 @lags_behind_poison(ptr %more) {
entry:
  br label %loop
loop:
  %last = phi i32 [0, %entry], [%counter, %loop]
  %counter = phi i32 [1, %entry], [%next, %loop]
  %next = add nsw i32 %counter, 1
  %again = load volatile i1, ptr %more
  br i1 %again, label %loop, label %end
end:
  ret i32 %last
}
