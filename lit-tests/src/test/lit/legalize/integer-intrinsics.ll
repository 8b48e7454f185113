; Saturating, overflowing and fixed-point arithmetic.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[13]:zero i32:2000000000 i32:-7 i64:4611686018427387905 i8:100"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, i32 %big, i32 %small, i64 %long, i8 %byte) {
  ; CHECK: arg0[0] = 0x000000007fffffff
  %r1 = call i32 @llvm.sadd.sat.i32(i32 %big, i32 %big)
  store i32 %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0x0000000000000080
  %r2 = call i8 @llvm.ssub.sat.i8(i8 -100, i8 %byte)
  %out1 = getelementptr i64, ptr %out, i32 1
  store i8 %r2, ptr %out1, align 8
  ; CHECK: arg0[2] = 0x00000000ffffffff
  %r3 = call i32 @llvm.uadd.sat.i32(i32 %big, i32 %small)
  %out2 = getelementptr i64, ptr %out, i32 2
  store i32 %r3, ptr %out2, align 8
  ; CHECK: arg0[3] = 0x7fffffffffffffff
  %r4 = call i64 @llvm.sshl.sat.i64(i64 %long, i64 1)
  %out3 = getelementptr i64, ptr %out, i32 3
  store i64 %r4, ptr %out3, align 8
  %product = call {i64, i1} @llvm.smul.with.overflow.i64(i64 %long, i64 -2)
  ; CHECK: arg0[4] = 0x0000000000000001
  %r5 = extractvalue {i64, i1} %product, 1
  %out4 = getelementptr i64, ptr %out, i32 4
  store i1 %r5, ptr %out4, align 8
  ; CHECK: arg0[5] = 0x00000000cbd88f40
  %r6 = call i32 @llvm.smul.fix.i32(i32 %big, i32 %small, i32 4)
  %out5 = getelementptr i64, ptr %out, i32 5
  store i32 %r6, ptr %out5, align 8
  ; CHECK: arg0[6] = 0x00000000ddf0b124
  %r7 = call i32 @llvm.sdiv.fix.i32(i32 %big, i32 %small, i32 1)
  %out6 = getelementptr i64, ptr %out, i32 6
  store i32 %r7, ptr %out6, align 8
  ; CHECK: arg0[7] = 0x00000000ffffffff
  %r8 = call i32 @llvm.udiv.fix.sat.i32(i32 %big, i32 3, i32 8)
  %out7 = getelementptr i64, ptr %out, i32 7
  store i32 %r8, ptr %out7, align 8
  ; CHECK: arg0[8] = 0x00000000000000ff
  %r9 = call i8 @llvm.scmp.i8.i32(i32 %small, i32 %big)
  %out8 = getelementptr i64, ptr %out, i32 8
  store i8 %r9, ptr %out8, align 8
  ; CHECK: arg0[9] = 0x00000000e051f400
  %r10 = call i32 @llvm.clmul.i32(i32 %small, i32 %big)
  %out9 = getelementptr i64, ptr %out, i32 9
  store i32 %r10, ptr %out9, align 8
  ; CHECK: arg0[10] = 0x000000000000000a
  %r11 = call i32 @llvm.cttz.i32(i32 %big, i1 false)
  %out10 = getelementptr i64, ptr %out, i32 10
  store i32 %r11, ptr %out10, align 8
  ; CHECK: arg0[11] = 0x0100000000000040
  %r12 = call i64 @llvm.bswap.i64(i64 %long)
  %out11 = getelementptr i64, ptr %out, i32 11
  store i64 %r12, ptr %out11, align 8
  ; CHECK: arg0[12] = 0x000000a000000000
  %r13 = call i64 @llvm.fshl.i64(i64 %long, i64 %long, i64 39)
  %out12 = getelementptr i64, ptr %out, i32 12
  store i64 %r13, ptr %out12, align 8
  ret void
}
