; Half and bfloat give the same bits on every target, and are rounded only once.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[7]:zero bf16:17 bf16:1e-20 f64:1.00390625000001 i32:16842753 f16:3"
; RUN: jllc -mcpu=sm_52 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, bfloat %a, bfloat %tiny, double %d, i32 %i, half %h) {
  ; 289 lies midway between two bfloats, so the addend decides.
  ; CHECK: arg0[0] = 0x0000000000004391
  %r1 = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %a, bfloat %tiny)
  store bfloat %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0x0000000000004390
  %r2 = fmul bfloat %a, %a
  %out1 = getelementptr i64, ptr %out, i32 1
  store bfloat %r2, ptr %out1, align 8
  ; Both are just above a midpoint, by less than a float can tell.
  ; CHECK: arg0[2] = 0x0000000000003f81
  %r3 = fptrunc double %d to bfloat
  %out2 = getelementptr i64, ptr %out, i32 2
  store bfloat %r3, ptr %out2, align 8
  ; CHECK: arg0[3] = 0x0000000000004b81
  %r4 = sitofp i32 %i to bfloat
  %out3 = getelementptr i64, ptr %out, i32 3
  store bfloat %r4, ptr %out3, align 8
  ; CHECK: arg0[4] = 0x0000000000003555
  %r5 = fdiv half 1.0, %h
  %out4 = getelementptr i64, ptr %out, i32 4
  store half %r5, ptr %out4, align 8
  ; CHECK: arg0[5] = 0x0000000000000001
  %r6 = fcmp ogt bfloat %a, %tiny
  %out5 = getelementptr i64, ptr %out, i32 5
  store i1 %r6, ptr %out5, align 8
  %pair = insertelement <2 x half> <half 0.5, half 0.5>, half %h, i32 1
  ; CHECK: arg0[6] = 0x0000000048803400
  %r7 = fmul <2 x half> %pair, %pair
  %out6 = getelementptr i64, ptr %out, i32 6
  store <2 x half> %r7, ptr %out6, align 8
  ret void
}
