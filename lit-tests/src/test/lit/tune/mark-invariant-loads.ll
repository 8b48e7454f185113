; Only what nothing writes during the launch is read through the read-only cache.
;
; RUN: jllc -mcpu=sm_80 --verify-each %s -o - | FileCheck %s

@table = addrspace(1) constant [2 x i32] [i32 3, i32 4]
declare void @use(ptr)

; CHECK-LABEL: .entry only_read(
; CHECK-COUNT-2: ld.global.nc.b32
define ptx_kernel void @only_read(ptr noalias %in, ptr %out, i64 %i) {
  %x = load i32, ptr %in
  %at = getelementptr i32, ptr addrspace(1) @table, i64 %i
  %y = load i32, ptr addrspace(1) %at
  %sum = add i32 %x, %y
  store i32 %sum, ptr %out
  ret void
}

; All that follow use the ordinary cache.
; CHECK-LABEL: .entry may_alias(
; CHECK-NOT: .nc
define ptx_kernel void @may_alias(ptr readonly %in, ptr %out) {
  %x = load i32, ptr %in
  store i32 %x, ptr %out
  ret void
}

define ptx_kernel void @also_written(ptr noalias %p, i64 %i) {
  %x = load i32, ptr %p
  %at = getelementptr i32, ptr %p, i64 %i
  store i32 %x, ptr %at
  ret void
}

define ptx_kernel void @escapes(ptr noalias %in, ptr %out) {
  call void @use(ptr %in)
  %x = load i32, ptr %in
  store i32 %x, ptr %out
  ret void
}

define ptx_kernel void @either_pointer(ptr noalias readonly %in, ptr %out, i1 %c) {
  %at = select i1 %c, ptr %in, ptr %out
  %x = load i32, ptr %at
  store i32 %x, ptr %out
  ret void
}

define ptx_kernel void @volatile(ptr noalias readonly %in, ptr %out) {
  %x = load volatile i32, ptr %in
  store i32 %x, ptr %out
  ret void
}

define ptx_kernel void @beside_a_polled_flag(ptr noalias %mailbox, ptr %out) {
entry:
  br label %poll
poll:
  %flag = load volatile i32, ptr %mailbox
  %ready = icmp ne i32 %flag, 0
  br i1 %ready, label %read, label %poll
read:
  %at = getelementptr i32, ptr %mailbox, i64 1
  %message = load i32, ptr %at
  store i32 %message, ptr %out
  ret void
}

define i32 @device_function(ptr addrspace(1) noalias readonly %in) {
  %x = load i32, ptr addrspace(1) %in
  ret i32 %x
}
