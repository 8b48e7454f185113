; Work moves to the branch that needs it, and a loop comes before its exit.
;
; RUN: jopt --verify-each --passes=sink,order-blocks %s | FileCheck %s

; CHECK-LABEL: @f(
; CHECK:       loop:
; CHECK:       exit:
; CHECK:       then:
; CHECK-NEXT:  %square = mul
define i32 @f(i32 %x, ptr %p) {
entry:
  %square = mul i32 %x, %x
  br label %loop
then:
  ret i32 %square
exit:
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %then, label %end
loop:
  %done = load volatile i1, ptr %p
  br i1 %done, label %exit, label %loop
end:
  ret i32 0
}
