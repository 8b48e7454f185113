; A load that extends its value still provides the narrow one, which mul.wide asks for.
;
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o %t.ptx
; RUN: FileCheck %s --input-file=%t.ptx
; RUN: jptx-run %t.ptx --launch "test args= i64[2]:zero i32[1]:values(-7)" --print-arg=0 | FileCheck %s --check-prefix=VALUE

; CHECK: ld.global.s32 %rd
; CHECK: mul.wide.s32

; VALUE:      arg0[0] = -7
; VALUE-NEXT: arg0[1] = -7000
define ptx_kernel void @test(ptr %out, ptr %in) {
  %narrow = load i32, ptr %in
  %wide = sext i32 %narrow to i64
  %product = mul i64 %wide, 1000
  %second = getelementptr i64, ptr %out, i64 1
  store i64 %wide, ptr %out
  store i64 %product, ptr %second
  ret void
}
