; Integers of more than 64 bits are computed in limbs, division included.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[29]:zero bytes:89ffffffffffff0f21436587a9cbedff bytes:1032547698badcfe0100000000000000 bytes:4b000000000000000000000000000000"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, i128 %a, i128 %b, i128 %n) {
  ; CHECK: arg0[0] = 0x0edcba9876543199
  ; CHECK: arg0[1] = 0xffedcba987654323
  %r1 = add i128 %a, %b
  store i128 %r1, ptr %out, align 8
  ; CHECK: arg0[2] = 0xeedcba9876543287
  ; CHECK: arg0[3] = 0x00123456789abce0
  %r2 = sub i128 %b, %a
  %out2 = getelementptr i64, ptr %out, i32 2
  store i128 %r2, ptr %out2, align 8
  ; CHECK: arg0[4] = 0x87654320fedcba90
  ; CHECK: arg0[5] = 0xeddc927701a9e643
  %r3 = mul i128 %a, %b
  %out4 = getelementptr i64, ptr %out, i32 4
  store i128 %r3, ptr %out4, align 8
  ; CHECK: arg0[6] = 0xfff6e0a434744fd3
  ; CHECK: arg0[7] = 0xffffffffffffffff
  %r4 = sdiv i128 %a, %b
  %out6 = getelementptr i64, ptr %out, i32 6
  store i128 %r4, ptr %out6, align 8
  ; CHECK: arg0[8] = 0xd8405d408de7cc59
  ; CHECK: arg0[9] = 0xfffffffffffffffe
  %r5 = srem i128 %a, %b
  %out8 = getelementptr i64, ptr %out, i32 8
  store i128 %r5, ptr %out8, align 8
  ; CHECK: arg0[10] = 0x0000000000000011
  ; CHECK: arg0[11] = 0x0000000000000000
  %r6 = urem i128 %a, %n
  %out10 = getelementptr i64, ptr %out, i32 10
  store i128 %r6, ptr %out10, align 8
  ; CHECK: arg0[12] = 0x0000000000000000
  ; CHECK: arg0[13] = 0xfffffffffffc4800
  %r7 = shl i128 %a, %n
  %out12 = getelementptr i64, ptr %out, i32 12
  store i128 %r7, ptr %out12, align 8
  ; CHECK: arg0[14] = 0xfffffdb97530eca8
  ; CHECK: arg0[15] = 0xffffffffffffffff
  %r8 = ashr i128 %a, %n
  %out14 = getelementptr i64, ptr %out, i32 14
  store i128 %r8, ptr %out14, align 8
  ; CHECK: arg0[16] = 0x19087fffffffffff
  ; CHECK: arg0[17] = 0x0007ff6e5d4c3b2a
  %r9 = lshr i128 %a, 13
  %out16 = getelementptr i64, ptr %out, i32 16
  store i128 %r9, ptr %out16, align 8
  ; CHECK: arg0[18] = 0x0000000000000001
  %r10 = icmp slt i128 %a, %b
  %out18 = getelementptr i64, ptr %out, i32 18
  store i1 %r10, ptr %out18, align 8
  ; CHECK: arg0[19] = 0x0000000000000000
  %r11 = icmp ult i128 %a, %b
  %out19 = getelementptr i64, ptr %out, i32 19
  store i1 %r11, ptr %out19, align 8
  ; CHECK: arg0[20] = 0x000000000000003f
  ; CHECK: arg0[21] = 0x0000000000000000
  %r12 = call i128 @llvm.ctlz.i128(i128 %b, i1 false)
  %out20 = getelementptr i64, ptr %out, i32 20
  store i128 %r12, ptr %out20, align 8
  %x = sext i128 %a to i200
  ; CHECK: arg0[22] = 0x2000000000003751
  ; CHECK: arg0[23] = 0x31eca8641fdb9743
  ; CHECK: arg0[24] = 0xacdca5e20890f2a5
  ; CHECK: arg0[25] = 0x00000000000000f6
  %r13 = mul i200 %x, %x
  %out22 = getelementptr i64, ptr %out, i32 22
  store i200 %r13, ptr %out22, align 8
  ; CHECK: arg0[26] = 0xc7323456789abcdf
  %r14 = sitofp i128 %a to double
  %out26 = getelementptr i64, ptr %out, i32 26
  store double %r14, ptr %out26, align 8
  %d = uitofp i128 %b to double
  ; CHECK: arg0[27] = 0xfedcba9876543000
  ; CHECK: arg0[28] = 0x0000000000000001
  %r15 = fptoui double %d to i128
  %out27 = getelementptr i64, ptr %out, i32 27
  store i128 %r15, ptr %out27, align 8
  ret void
}
