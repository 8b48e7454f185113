; Equal computations are shared, and loads are reused across writes that cannot touch them.
;
; RUN: jopt --verify-each --passes=number-values %s | FileCheck %s

; CHECK-LABEL: @keeps_common_flags(
; CHECK-NEXT:  %x = add i32 %a, %b
; CHECK-NEXT:  mul i32 %x, %x
define i32 @keeps_common_flags(i32 %a, i32 %b) {
  %x = add nsw i32 %a, %b
  %y = add i32 %b, %a
  %v = mul i32 %x, %y
  ret i32 %v
}

; CHECK-LABEL: @apart(
; CHECK-NOT:   load
; CHECK:       ret i32 1
define i32 @apart(ptr addrspace(1) %p, ptr addrspace(3) %shared, ptr addrspace(1) noalias %own, i1 %c) {
entry:
  store i32 1, ptr addrspace(1) %p
  br i1 %c, label %then, label %end
then:
  %next = getelementptr i32, ptr addrspace(1) %p, i64 1
  store i32 2, ptr addrspace(1) %next
  store i32 3, ptr addrspace(3) %shared
  store i32 4, ptr addrspace(1) %own
  br label %end
end:
  %v = load i32, ptr addrspace(1) %p
  ret i32 %v
}

; CHECK-LABEL: @barrier(
; CHECK:       ret i32 %v
define i32 @barrier(ptr addrspace(3) noalias %p) {
  store i32 1, ptr addrspace(3) %p
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}

@first = external addrspace(3) global [0 x i32]
@second = external addrspace(3) global [0 x i32]

; CHECK-LABEL: @dynamic_shared_arrays(
; CHECK:       ret i32 %v
define i32 @dynamic_shared_arrays() {
  store i32 1, ptr addrspace(3) @first
  store i32 2, ptr addrspace(3) @second
  %v = load i32, ptr addrspace(3) @first
  ret i32 %v
}

; CHECK-LABEL: @written_further_on_in_the_loop(
; CHECK:       %v = load
define void @written_further_on_in_the_loop(ptr %p) {
entry:
  store i32 1, ptr %p
  br label %loop
loop:
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  br label %loop
}

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
