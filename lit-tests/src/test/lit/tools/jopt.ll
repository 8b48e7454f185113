; RUN: jopt -S %s -o %t && jopt -S < %t | FileCheck %s
; RUN: not jopt -S absent.ll 2>&1 | FileCheck %s --check-prefix=ABSENT
; RUN: not jopt -frobnicate %s 2>&1 | FileCheck %s --check-prefix=OPTION

; ABSENT: absent.ll: error: cannot read it: no such file or directory
; OPTION: jopt: error: unknown option '-frobnicate'

; CHECK:      @half = global float 5.000000e-01
; CHECK-NEXT: @tenth = global float 0x3FB99999A0000000
@half = global float 0.5
@tenth = global float 0x3FB99999A0000000

; CHECK:      define i32 @twice(i32 %a) #0 {
; CHECK-NEXT:   %sum = add nsw i32 %a, %a, !note !0
; CHECK:      attributes #0 = { nounwind }
; CHECK:      !0 = !{!"kept"}
define i32 @twice(i32 %a) nounwind {
  %sum = add nsw i32 %a, %a, !note !{!"kept"}
  ret i32 %sum
}
