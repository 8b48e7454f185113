; Rules that look through their operands give one instruction, and the value of the plain sequence.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch \
; DEFINE:   "test args= i64[9]:zero i32:-3 i32:305419896 i64:100 f32:1.5 f32:4"
; RUN: jllc -mcpu=sm_80 %s -o %t.ptx
; RUN: FileCheck %s --check-prefix=PTX < %t.ptx
; RUN: %{run} < %t.ptx | FileCheck %s
; RUN: jllc -mcpu=sm_80 -O0 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, i32 %a, i32 %b, i64 %c, float %x, float %y) {
  %signed.a = sext i32 %a to i64
  %unsigned.a = zext i32 %a to i64
  %unsigned.b = zext i32 %b to i64

  ; PTX: mad.wide.s32 {{.*}}, 7,
  ; CHECK: arg0[0] = 0x000000000000004f
  %seven = mul i64 %signed.a, 7
  %r0 = add i64 %c, %seven
  store volatile i64 %r0, ptr %out

  ; A negative factor does not fit mul.wide.u32.
  ; PTX-NOT: mul.wide
  ; PTX: mul.lo.s64
  ; CHECK: arg0[1] = 0xfffffffd00000009
  %r1 = mul i64 %unsigned.a, -3
  %p1 = getelementptr i64, ptr %out, i32 1
  store volatile i64 %r1, ptr %p1

  ; PTX: mul.hi.u32
  ; CHECK: arg0[2] = 0x0000000012345677
  %product = mul i64 %unsigned.a, %unsigned.b
  %high = lshr i64 %product, 32
  %r2 = trunc i64 %high to i32
  %p2 = getelementptr i64, ptr %out, i32 2
  store volatile i32 %r2, ptr %p2

  ; PTX: bfe.u32 {{.*}}, 12, 8;
  ; CHECK: arg0[3] = 0x0000000000000045
  %shifted = lshr i32 %b, 12
  %r3 = and i32 %shifted, 255
  %p3 = getelementptr i64, ptr %out, i32 3
  store volatile i32 %r3, ptr %p3

  ; A mask that reaches past the word keeps the copies of the sign.
  ; CHECK: arg0[4] = 0x00000000000000ff
  %signs = ashr i32 %a, 28
  %r4 = and i32 %signs, 255
  %p4 = getelementptr i64, ptr %out, i32 4
  store volatile i32 %r4, ptr %p4

  ; PTX: bfe.s32 {{.*}}, 3, 4;
  ; CHECK: arg0[5] = 0x00000000ffffffff
  %raised = shl i32 %b, 25
  %r5 = ashr i32 %raised, 28
  %p5 = getelementptr i64, ptr %out, i32 5
  store volatile i32 %r5, ptr %p5

  ; PTX: neg.f32
  ; PTX-NEXT: fma.rn.f32
  ; CHECK: arg0[6] = 0x00000000c0000000
  %six = fmul contract float %x, %y
  %r6 = fsub contract float %y, %six
  %p6 = getelementptr i64, ptr %out, i32 6
  store volatile float %r6, ptr %p6

  ; Both operations must allow contraction.
  ; PTX: mul.rn.f32
  ; CHECK: arg0[7] = 0x0000000040c80000
  %square = fmul float %x, %x
  %r7 = fadd contract float %square, %y
  %p7 = getelementptr i64, ptr %out, i32 7
  store volatile float %r7, ptr %p7

  ; PTX: cvt.rn.f16x2.f32
  ; CHECK: arg0[8] = 0x0000000044003e00
  %low = fptrunc float %x to half
  %upper = fptrunc float %y to half
  %first = insertelement <2 x half> poison, half %low, i32 0
  %r8 = insertelement <2 x half> %first, half %upper, i32 1
  %p8 = getelementptr i64, ptr %out, i32 8
  store volatile <2 x half> %r8, ptr %p8
  ret void
}
