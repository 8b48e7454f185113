; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --check-prefix=WITH
; RUN: jllc -mcpu=sm_90 --disable-pass=dead-code,merge-accesses %s -o - \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not jllc --disable-pass=legalize %s -o - 2>&1 | FileCheck %s --check-prefix=NEEDED

; WITH: st.global.v2.b32
; WITHOUT-COUNT-2: st.global.b32
; NEEDED: error: the pass 'legalize' is needed for correct PTX

define void @pair(ptr addrspace(1) %p, i32 %x, i32 %y) {
  %q = getelementptr i32, ptr addrspace(1) %p, i64 1
  store i32 %x, ptr addrspace(1) %p, align 8
  store i32 %y, ptr addrspace(1) %q, align 4
  ret void
}
