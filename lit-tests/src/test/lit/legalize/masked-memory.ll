; A lane that is masked off is not touched, so it may lie outside its buffer.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[3]:zero i16[3]:values(1,2,3) i8:5"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, ptr %three, i8 %bits) {
  %low = trunc i8 %bits to i4
  %mask = bitcast i4 %low to <4 x i1>
  ; CHECK: arg0[0] = 0x0009000300090001
  %r1 = call <4 x i16> @llvm.masked.load.v4i16.p0(ptr align 2 %three, <4 x i1> %mask, <4 x i16> splat (i16 9))
  store <4 x i16> %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0x0000000200000001
  %r2 = call <4 x i16> @llvm.masked.expandload.v4i16(ptr %three, <4 x i1> %mask, <4 x i16> zeroinitializer)
  %out1 = getelementptr i64, ptr %out, i32 1
  store <4 x i16> %r2, ptr %out1, align 8
  %places = getelementptr i16, ptr %three, <4 x i32> <i32 2, i32 1000, i32 0, i32 -1000>
  call void @llvm.masked.scatter.v4i16.v4p0(<4 x i16> <i16 5, i16 6, i16 7, i16 8>, <4 x ptr> align 2 %places, <4 x i1> %mask)
  ; CHECK: arg0[2] = 0x0000000500020007
  %r3 = load i48, ptr %three, align 2
  %out2 = getelementptr i64, ptr %out, i32 2
  store i48 %r3, ptr %out2, align 8
  ret void
}
