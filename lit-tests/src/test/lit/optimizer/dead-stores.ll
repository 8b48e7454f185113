; What nothing can see is erased.
;
; RUN: jopt --verify-each --passes=dead-stores,dead-code %s | FileCheck %s

; CHECK-LABEL: @overwritten(
; CHECK-NEXT:  store i32 2
; CHECK-NEXT:  ret
define void @overwritten(ptr %p, i32 %x) {
  %y = mul i32 %x, %x
  store i32 %y, ptr %p
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: @may_be_read(
; CHECK-NEXT:  store i32 1
define i32 @may_be_read(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %v = load i32, ptr %q
  store i32 2, ptr %p
  ret i32 %v
}
