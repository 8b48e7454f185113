; A block's phis all take their values at once, and a phi keeps its value while its next is made.
;
; DEFINE: %{run} = jptx-run --launch "test args= i32[7]:zero i32:5" --print | FileCheck %s
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs -O0 %s -o - | %{run}
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs -O3 %s -o - | %{run}

; Three values rotate four times.
; CHECK:      arg0[0] = 20
; CHECK-NEXT: arg0[1] = 30
; CHECK-NEXT: arg0[2] = 10
; Two predicates swap as often.
; CHECK-NEXT: arg0[3] = 1
; The counter is read after the loop has computed its successor: the lost copy.
; CHECK-NEXT: arg0[4] = 4
; One phi follows another a step behind, and the two begin as the same register.
; CHECK-NEXT: arg0[5] = 25
; CHECK-NEXT: arg0[6] = 15
define ptx_kernel void @test(ptr %out, i32 %n) {
entry:
  br label %loop
loop:
  %a = phi i32 [10, %entry], [%b, %loop]
  %b = phi i32 [20, %entry], [%c, %loop]
  %c = phi i32 [30, %entry], [%a, %loop]
  %p = phi i1 [true, %entry], [%q, %loop]
  %q = phi i1 [false, %entry], [%p, %loop]
  %i = phi i32 [0, %entry], [%next, %loop]
  %ahead = phi i32 [%n, %entry], [%further, %loop]
  %behind = phi i32 [%n, %entry], [%ahead, %loop]
  %further = add i32 %ahead, %n
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %bit = zext i1 %p to i32
  %earlier = sub i32 %behind, %n
  %0 = insertvalue [7 x i32] poison, i32 %a, 0
  %1 = insertvalue [7 x i32] %0, i32 %b, 1
  %2 = insertvalue [7 x i32] %1, i32 %c, 2
  %3 = insertvalue [7 x i32] %2, i32 %bit, 3
  %4 = insertvalue [7 x i32] %3, i32 %i, 4
  %5 = insertvalue [7 x i32] %4, i32 %ahead, 5
  %6 = insertvalue [7 x i32] %5, i32 %earlier, 6
  store [7 x i32] %6, ptr %out
  ret void
}
