; Division by a constant multiplies, a remainder uses its quotient, and 64 bits try 32 first.
;
; RUN: jllc -mcpu=sm_80 --verify-each %s -o - | FileCheck %s
; RUN: jllc -mcpu=sm_80 %s -o - | jptx-run --launch "constants args= i32[5]:zero i32:-2147483647" --print | FileCheck %s --check-prefix=CONSTANTS
; RUN: jllc -mcpu=sm_80 %s -o - | jptx-run --launch "wide args= i64[2]:zero i64:4294967295 i64:10" --print | FileCheck %s --check-prefix=FITS
; RUN: jllc -mcpu=sm_80 %s -o - | jptx-run --launch "wide args= i64[2]:zero i64:-47 i64:10" --print | FileCheck %s --check-prefix=NEGATIVE

; CHECK-LABEL: .entry constants(
; CHECK-NOT: {{div|rem}}.
; CONSTANTS:      arg0[0] = 306783378
; CONSTANTS-NEXT: arg0[1] = 153391689
; CONSTANTS-NEXT: arg0[2] = 306783378
; CONSTANTS-NEXT: arg0[3] = -268435455
; CONSTANTS-NEXT: arg0[4] = -7
define ptx_kernel void @constants(ptr %out, i32 %x) {
  %a = udiv i32 %x, 7
  %b = udiv i32 %x, 14
  %c = sdiv i32 %x, -7
  %d = sdiv i32 %x, 8
  %e = srem i32 %x, 10
  %1 = insertvalue [5 x i32] poison, i32 %a, 0
  %2 = insertvalue [5 x i32] %1, i32 %b, 1
  %3 = insertvalue [5 x i32] %2, i32 %c, 2
  %4 = insertvalue [5 x i32] %3, i32 %d, 3
  %5 = insertvalue [5 x i32] %4, i32 %e, 4
  store [5 x i32] %5, ptr %out
  ret void
}

; CHECK-LABEL: .entry wide(
; CHECK-DAG: div.s64
; CHECK-DAG: div.u32
; CHECK-NOT: rem.
; FITS:          arg0[0] = 5
; FITS-NEXT:     arg0[1] = 429496729
; NEGATIVE:      arg0[0] = -7
; NEGATIVE-NEXT: arg0[1] = -4
define ptx_kernel void @wide(ptr %out, i64 %x, i64 %y) {
  %remainder = srem i64 %x, %y
  store i64 %remainder, ptr %out
  %quotient = sdiv i64 %x, %y
  %second = getelementptr i64, ptr %out, i64 1
  store i64 %quotient, ptr %second
  ret void
}

; CHECK-LABEL: known_to_fit(
; CHECK-NOT: bra
; CHECK: div.u32
; CHECK-NOT: div.
; CHECK: ret;
define i64 @known_to_fit(i32 %x, i32 %y) {
  %a = zext i32 %x to i64
  %b = zext i32 %y to i64
  %quotient = sdiv i64 %a, %b
  ret i64 %quotient
}

; An unsigned quotient says nothing of a signed remainder.
; CHECK-LABEL: mixed_signs(
; CHECK: div.u32
; CHECK: rem.s32
define i32 @mixed_signs(i32 %x, i32 %y) {
  %quotient = udiv i32 %x, %y
  %remainder = srem i32 %x, %y
  %sum = add i32 %quotient, %remainder
  ret i32 %sum
}

; The branch between the two divisions leaves a later alloca static.
; CHECK-LABEL: alloca_after(
; CHECK-NOT: alloca.
; CHECK: ret;
define void @alloca_after(i64 %x, i64 %y) {
  %quotient = udiv i64 %x, %y
  %slot = alloca i64
  store volatile i64 %quotient, ptr %slot
  ret void
}
