; Floating-point intrinsics that have no instruction, at the values where shortcuts go wrong.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[14]:zero f32:0.49999997 f32:-1.5 f64:0.1 i32:-3"
; RUN: jllc -mcpu=sm_75 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, float %almostHalf, float %x, double %tenth, i32 %n) {
  ; CHECK: arg0[0] = 0x0000000000000000
  %r1 = call float @llvm.round.f32(float %almostHalf)
  store float %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0xfffffffffffffffe
  %r2 = call i64 @llvm.llround.i64.f32(float %x)
  %out1 = getelementptr i64, ptr %out, i32 1
  store i64 %r2, ptr %out1, align 8
  %far = mul i32 %n, 49
  ; CHECK: arg0[2] = 0x0000000080000006
  %r3 = call float @llvm.ldexp.f32.i32(float %x, i32 %far)
  %out2 = getelementptr i64, ptr %out, i32 2
  store float %r3, ptr %out2, align 8
  %subnormal = call float @llvm.ldexp.f32.i32(float %x, i32 %far)
  %split = call {float, i32} @llvm.frexp.f32.i32(float %subnormal)
  ; CHECK: arg0[3] = 0x00000000bf400000
  %r4 = extractvalue {float, i32} %split, 0
  %out3 = getelementptr i64, ptr %out, i32 3
  store float %r4, ptr %out3, align 8
  ; CHECK: arg0[4] = 0x00000000ffffff6e
  %r5 = extractvalue {float, i32} %split, 1
  %out4 = getelementptr i64, ptr %out, i32 4
  store i32 %r5, ptr %out4, align 8
  ; 16 is the class of negative subnormals.
  ; CHECK: arg0[5] = 0x0000000000000001
  %r6 = call i1 @llvm.is.fpclass.f32(float %subnormal, i32 16)
  %out5 = getelementptr i64, ptr %out, i32 5
  store i1 %r6, ptr %out5, align 8
  ; CHECK: arg0[6] = 0x00000000be97b426
  %r7 = call float @llvm.powi.f32.i32(float %x, i32 %n)
  %out6 = getelementptr i64, ptr %out, i32 6
  store float %r7, ptr %out6, align 8
  ; CHECK: arg0[7] = 0x00000000c0f30000
  %r8 = call float @llvm.powi.f32.i32(float %x, i32 5)
  %out7 = getelementptr i64, ptr %out, i32 7
  store float %r8, ptr %out7, align 8
  %nan = call float @llvm.sqrt.f32(float %x)
  %greatest = call float @llvm.maximum.f32(float %nan, float %x)
  ; CHECK: arg0[8] = 0x0000000000000001
  %r9 = fcmp uno float %greatest, 0.0
  %out8 = getelementptr i64, ptr %out, i32 8
  store i1 %r9, ptr %out8, align 8
  ; CHECK: arg0[9] = 0x0000000000000000
  %r10 = call i8 @llvm.fptosi.sat.i8.f32(float %nan)
  %out9 = getelementptr i64, ptr %out, i32 9
  store i8 %r10, ptr %out9, align 8
  %large = fmul float %x, 1000.0
  ; CHECK: arg0[10] = 0x0000000000000080
  %r11 = call i8 @llvm.fptosi.sat.i8.f32(float %large)
  %out10 = getelementptr i64, ptr %out, i32 10
  store i8 %r11, ptr %out10, align 8
  ; CHECK: arg0[11] = 0x000000003dcccccc
  %r12 = call float @llvm.fptrunc.round.f32.f64(double %tenth, metadata !"round.downward")
  %out11 = getelementptr i64, ptr %out, i32 11
  store float %r12, ptr %out11, align 8
  ; CHECK: arg0[12] = 0x000000003dcccccd
  %r13 = call float @llvm.fptrunc.round.f32.f64(double %tenth, metadata !"round.upward")
  %out12 = getelementptr i64, ptr %out, i32 12
  store float %r13, ptr %out12, align 8
  ; CHECK: arg0[13] = 0x0000000000000001
  %r14 = fptosi float %x to i1
  %out13 = getelementptr i64, ptr %out, i32 13
  store i1 %r14, ptr %out13, align 8
  ret void
}
