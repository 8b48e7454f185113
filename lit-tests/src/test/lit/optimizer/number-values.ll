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

; With i = 255 the plain sum is 0, so the second store overwrites the first one's place.
; CHECK-LABEL: @address_loses_a_flag(
; CHECK:       ret i32 %v
define i32 @address_loses_a_flag(ptr %p, i8 %i, i1 %small) {
  %wide = zext i8 %i to i64
  %far = getelementptr i32, ptr %p, i64 %wide
  %before = getelementptr i32, ptr %far, i64 -255
  %promised = add nuw i8 %i, 1
  %index = zext i8 %promised to i64
  %at = getelementptr i32, ptr %p, i64 %index
  store i32 1, ptr %before
  br i1 %small, label %side, label %go
side:
  %read = load i32, ptr %at
  br label %go
go:
  %plain = add i8 %i, 1
  %same = zext i8 %plain to i64
  %again = getelementptr i32, ptr %p, i64 %same
  store i32 2, ptr %again
  %v = load i32, ptr %before
  ret i32 %v
}

; An acquire through the argument makes other threads' writes visible anywhere.
; CHECK-LABEL: @across_an_acquiring_call(
; CHECK:       ret i32 %v
define i32 @across_an_acquiring_call(ptr addrspace(1) %flag, ptr addrspace(3) %data) {
  store i32 0, ptr addrspace(3) %data
  call void @wait(ptr addrspace(1) %flag)
  %v = load i32, ptr addrspace(3) %data
  ret i32 %v
}

declare void @wait(ptr addrspace(1)) memory(argmem: readwrite)
