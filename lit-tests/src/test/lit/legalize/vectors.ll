; Lanes keep their places through packed registers, bitcasts and variable indices.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[12]:zero i64:578437695752307201 i32:5 i32[64]:iota"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_100 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, i64 %bits, i32 %five, ptr %table) {
  ; The bytes are 1 to 8.
  %bytes = bitcast i64 %bits to <8 x i8>
  ; CHECK: arg0[0] = 0x0000000504000108
  %r1 = shufflevector <8 x i8> %bytes, <8 x i8> zeroinitializer, <5 x i32> <i32 7, i32 0, i32 9, i32 3, i32 4>
  store <5 x i8> %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0x4031241910090401
  %r2 = mul <8 x i8> %bytes, %bytes
  %out1 = getelementptr i64, ptr %out, i32 1
  store <8 x i8> %r2, ptr %out1, align 8
  ; CHECK: arg0[2] = 0x0000000000000006
  %r3 = extractelement <8 x i8> %bytes, i32 %five
  %out2 = getelementptr i64, ptr %out, i32 2
  store i8 %r3, ptr %out2, align 8
  ; CHECK: arg0[3] = 0x0807ff0504030201
  %r4 = insertelement <8 x i8> %bytes, i8 -1, i32 %five
  %out3 = getelementptr i64, ptr %out, i32 3
  store <8 x i8> %r4, ptr %out3, align 8
  ; CHECK: arg0[4] = 0x00000000000000f8
  %r5 = icmp ugt <8 x i8> %bytes, splat (i8 3)
  %out4 = getelementptr i64, ptr %out, i32 4
  store <8 x i1> %r5, ptr %out4, align 8
  ; CHECK: arg0[5] = 0x0000000000000024
  %r6 = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %bytes)
  %out5 = getelementptr i64, ptr %out, i32 5
  store i8 %r6, ptr %out5, align 8
  ; CHECK: arg0[6] = 0x0504030201080706
  %r7 = call <8 x i8> @llvm.vector.splice.right.v8i8(<8 x i8> %bytes, <8 x i8> %bytes, i32 3)
  %out6 = getelementptr i64, ptr %out, i32 6
  store <8 x i8> %r7, ptr %out6, align 8
  %sums = call <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v8i8(<2 x i8> <i8 1, i8 2>, <8 x i8> %bytes)
  ; CHECK: arg0[7] = 0x0000000000000027
  %r8 = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %sums)
  %out7 = getelementptr i64, ptr %out, i32 7
  store i8 %r8, ptr %out7, align 8
  %small = icmp ult <8 x i8> %bytes, splat (i8 4)
  ; CHECK: arg0[8] = 0x0000000000000003
  %r9 = call i8 @llvm.experimental.vector.extract.last.active.v8i8(<8 x i8> %bytes, <8 x i1> %small, i8 0)
  %out8 = getelementptr i64, ptr %out, i32 8
  store i8 %r9, ptr %out8, align 8
  %low = trunc i64 %bits to i36
  %twelves = bitcast i36 %low to <3 x i12>
  ; CHECK: arg0[9] = 0x0000000000000504
  %r10 = extractelement <3 x i12> %twelves, i32 2
  %out9 = getelementptr i64, ptr %out, i32 9
  store i12 %r10, ptr %out9, align 8
  ; A long vector is indexed on the stack.
  %long = load <64 x i32>, ptr %table
  %changed = insertelement <64 x i32> %long, i32 1000, i32 %five
  ; CHECK: arg0[10] = 0x0000000000000bc3
  %r11 = call i32 @llvm.vector.reduce.add.v64i32(<64 x i32> %changed)
  %out10 = getelementptr i64, ptr %out, i32 10
  store i32 %r11, ptr %out10, align 8
  ; CHECK: arg0[11] = 0x0000000000000005
  %r12 = extractelement <64 x i32> %long, i32 %five
  %out11 = getelementptr i64, ptr %out, i32 11
  store i32 %r12, ptr %out11, align 8
  ret void
}
