; A phi and the values that feed it share a register, so loops have no mov.
;
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: nested_sums(
; CHECK:     mov.b32 [[SUM:%r[0-9]+]], 7;
; CHECK:     $L__BB0_1:
; CHECK:     mov.b32 [[J:%r[0-9]+]], 0;
; CHECK-NOT: mov
; CHECK:     xor.b32 [[SUM]], [[SUM]], [[J]];
; CHECK-NOT: mov
; CHECK:     st.param.b32 [func_retval0], [[SUM]];
define i32 @nested_sums(i32 %n) {
entry:
  br label %outer
outer:
  %i = phi i32 [0, %entry], [%i.next, %latch]
  %outer.sum = phi i32 [7, %entry], [%sum.next, %latch]
  br label %inner
inner:
  %j = phi i32 [0, %outer], [%j.next, %inner]
  %sum = phi i32 [%outer.sum, %outer], [%sum.next, %inner]
  %sum.next = xor i32 %sum, %j
  %j.next = add i32 %j, 1
  %inner.more = icmp slt i32 %j.next, %i
  br i1 %inner.more, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %outer, label %exit
exit:
  ret i32 %sum.next
}

; CHECK-LABEL: diamond(
; CHECK-NOT: mov
; CHECK:     ret;
define i32 @diamond(ptr %p, i32 %x, i1 %c) {
entry:
  br i1 %c, label %load, label %join
load:
  %loaded = load i32, ptr %p
  br label %join
join:
  %result = phi i32 [%x, %entry], [%loaded, %load]
  ret i32 %result
}
