; A constant in an index moves into the memory operand, unless the index may wrap.
;
; RUN: jllc -mcpu=sm_80 --verify-each %s -o - | FileCheck %s
; RUN: jllc -mcpu=sm_80 %s -o - | jptx-run --launch "wraps args= i8[256]:zero i32:250" --print | FileCheck %s --check-prefix=VALUE

; CHECK-LABEL: .func shared_base(
; CHECK:      st.global.b32 [[[BASE:%rd[0-9]+]]+12], 1;
; CHECK-NEXT: st.global.b32 [[[BASE]]+-20], 2;
define void @shared_base(ptr addrspace(1) %p, i32 %i) {
  %above = add nsw i32 %i, 3
  %below = sub nsw i32 %i, 5
  %a = getelementptr i32, ptr addrspace(1) %p, i32 %above
  %b = getelementptr i32, ptr addrspace(1) %p, i32 %below
  store i32 1, ptr addrspace(1) %a
  store i32 2, ptr addrspace(1) %b
  ret void
}

; The low bits are known to be clear, so the or and the xor both add.
; CHECK-LABEL: .func clear_bits(
; CHECK:      st.global.b8 [[[BASE:%rd[0-9]+]]+2], 1;
; CHECK-NEXT: st.global.b8 [[[BASE]]+8], 2;
define void @clear_bits(ptr addrspace(1) %p, i64 %i) {
  %row = shl i64 %i, 4
  %or = or i64 %row, 2
  %xor = xor i64 %row, 8
  %a = getelementptr i8, ptr addrspace(1) %p, i64 %or
  %b = getelementptr i8, ptr addrspace(1) %p, i64 %xor
  store i8 1, ptr addrspace(1) %a
  store i8 2, ptr addrspace(1) %b
  ret void
}

; Each promise is of the wrong kind for its extension.
; CHECK-LABEL: .func may_wrap(
; CHECK: st.global.b8 [%rd{{[0-9]+}}], 1;
; CHECK: st.global.b8 [%rd{{[0-9]+}}], 2;
define void @may_wrap(ptr addrspace(1) %p, i32 %i) {
  %unsigned = add nuw i32 %i, 3
  %signed = add nsw i32 %i, 5
  %wide = zext i32 %signed to i64
  %a = getelementptr i8, ptr addrspace(1) %p, i32 %unsigned
  %b = getelementptr i8, ptr addrspace(1) %p, i64 %wide
  store i8 1, ptr addrspace(1) %a
  store i8 2, ptr addrspace(1) %b
  ret void
}

; VALUE: arg0[4] = 7
define ptx_kernel void @wraps(ptr %p, i32 %i) {
  %byte = trunc i32 %i to i8
  %sum = add i8 %byte, 10
  %wide = zext i8 %sum to i64
  %at = getelementptr i8, ptr %p, i64 %wide
  store i8 7, ptr %at
  ret void
}
