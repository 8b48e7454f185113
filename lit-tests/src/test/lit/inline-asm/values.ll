; Operands keep their values where the asm writes before it reads, and where they are tied.
;
; RUN: jllc -mcpu=sm_90 %s -o - | jptx-run --print-arg=0 --launch "test args= i32[4]:zero i32:5" | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

define ptx_kernel void @test(ptr %out, i32 %x) {
entry:
  ; CHECK: arg0[0] = 10
  ; CHECK: arg0[1] = 8
  %pair = call {i32, i32} asm "mul.lo.s32 $0, $0, 2; add.s32 $1, $1, $4;", "=r,=r,0,1,r"(i32 %x, i32 3, i32 %x)
  store {i32, i32} %pair, ptr %out
  ; CHECK: arg0[2] = 5
  %out2 = getelementptr i32, ptr %out, i32 2
  store i32 %x, ptr %out2
  br label %loop

loop:
  %sum = phi i32 [%x, %entry], [%next, %loop]
  %next = call i32 asm "mov.b32 $0, 100; add.s32 $0, $0, $1;", "=&r,r"(i32 %sum)
  %again = icmp slt i32 %next, 300
  br i1 %again, label %loop, label %exit

exit:
  ; CHECK: arg0[3] = 305
  %out3 = getelementptr i32, ptr %out, i32 3
  store i32 %next, ptr %out3
  ret void
}
