; An operand that inline asm updates in place is copied only if its old value is needed again.
;
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o - | jptx-run --launch "test args= i32[2]:zero i32:40" --print | FileCheck %s

; CHECK:      arg0[0] = 42
; CHECK-NEXT: arg0[1] = 40
define ptx_kernel void @test(ptr %out, i32 %x) {
  %once = call i32 asm "add.s32 $0, $0, 1;", "=r,0"(i32 %x)
  %twice = call i32 asm "add.s32 $0, $0, 1;", "=r,0"(i32 %once)
  %second = getelementptr i32, ptr %out, i64 1
  store i32 %twice, ptr %out
  store i32 %x, ptr %second
  ret void
}
