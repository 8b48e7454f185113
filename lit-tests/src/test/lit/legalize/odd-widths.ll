; The bits above an integer's width may hold anything, and must not show in any result.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[8]:zero i32:-1430532899 i32:2130706437"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, i32 %a, i32 %b) {
  ; The low 24 bits are 0xBBCCDD and 5.
  %x = trunc i32 %a to i24
  %y = trunc i32 %b to i24
  ; CHECK: arg0[0] = 0x0000000000258f5f
  %r1 = udiv i24 %x, %y
  store i24 %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0x0000000000fdde66
  %r2 = ashr i24 %x, %y
  %out1 = getelementptr i64, ptr %out, i32 1
  store i24 %r2, ptr %out1, align 8
  ; CHECK: arg0[2] = 0x0000000000000001
  %r3 = icmp slt i24 %x, %y
  %out2 = getelementptr i64, ptr %out, i32 2
  store i1 %r3, ptr %out2, align 8
  ; CHECK: arg0[3] = 0xffffffffffbbccdd
  %r4 = sext i24 %x to i64
  %out3 = getelementptr i64, ptr %out, i32 3
  store i64 %r4, ptr %out3, align 8
  ; CHECK: arg0[4] = 0x0000000000000015
  %r5 = call i24 @llvm.ctlz.i24(i24 %y, i1 false)
  %out4 = getelementptr i64, ptr %out, i32 4
  store i24 %r5, ptr %out4, align 8
  ; CHECK: arg0[5] = 0x0000000000799bb7
  %r6 = call i24 @llvm.fshl.i24(i24 %x, i24 %x, i24 %y)
  %out5 = getelementptr i64, ptr %out, i32 5
  store i24 %r6, ptr %out5, align 8
  %three = trunc i32 %b to i3
  ; CHECK: arg0[6] = 0x0000000000000001
  %r7 = mul i3 %three, %three
  %out6 = getelementptr i64, ptr %out, i32 6
  store i3 %r7, ptr %out6, align 8
  ; CHECK: arg0[7] = 0x00000000c0400000
  %r8 = sitofp i3 %three to float
  %out7 = getelementptr i64, ptr %out, i32 7
  store float %r8, ptr %out7, align 8
  ret void
}
