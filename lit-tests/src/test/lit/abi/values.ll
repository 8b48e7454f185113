; Values of awkward types arrive in a callee, and come back, unchanged.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[8]:zero i64:0x8877665544332211"
; RUN: jllc -mcpu=sm_90 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 -O0 %s -o - | %{run} | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

%packed = type <{ i8, i64 }>

define i64 @unpack(%packed %p) {
  %x = extractvalue %packed %p, 1
  ret i64 %x
}

define <16 x i1> @flip(<16 x i1> %bits) {
  %flipped = xor <16 x i1> %bits, splat (i1 true)
  ret <16 x i1> %flipped
}

define signext i24 @narrow({} %nothing, i24 signext %x) {
  ret i24 %x
}

define i128 @shift(i128 %x) {
  %y = lshr i128 %x, 8
  ret i128 %y
}

define <3 x i16> @rotate(<3 x i16> %v) {
  %w = shufflevector <3 x i16> %v, <3 x i16> poison, <3 x i32> <i32 1, i32 2, i32 0>
  ret <3 x i16> %w
}

define {i1, half, i8} @record(half %h) {
  %r = insertvalue {i1, half, i8} {i1 true, half poison, i8 7}, half %h, 1
  ret {i1, half, i8} %r
}

define ptx_kernel void @test(ptr %out, i64 %x) {
  ; CHECK: arg0[0] = 0x8877665544332211
  %p = insertvalue %packed <{i8 1, i64 poison}>, i64 %x, 1
  %r0 = call i64 @unpack(%packed %p)
  store i64 %r0, ptr %out
  ; CHECK: arg0[1] = 0x000000000000ddee
  %low = trunc i64 %x to i16
  %bits = bitcast i16 %low to <16 x i1>
  %r1 = call <16 x i1> @flip(<16 x i1> %bits)
  %out1 = getelementptr i64, ptr %out, i32 1
  store <16 x i1> %r1, ptr %out1
  ; CHECK: arg0[2] = 0xffffffffff887766
  %top = lshr i64 %x, 40
  %x24 = trunc i64 %top to i24
  %n = call signext i24 @narrow({} poison, i24 signext %x24)
  %r2 = sext i24 %n to i64
  %out2 = getelementptr i64, ptr %out, i32 2
  store i64 %r2, ptr %out2
  ; CHECK: arg0[3] = 0xff88776655443322
  ; CHECK: arg0[4] = 0x00ffffffffffffff
  %wide = sext i64 %x to i128
  %r3 = call i128 @shift(i128 %wide)
  %out3 = getelementptr i64, ptr %out, i32 3
  store i128 %r3, ptr %out3, align 8
  ; CHECK: arg0[5] = 0x0000221166554433
  %x48 = trunc i64 %x to i48
  %v = bitcast i48 %x48 to <3 x i16>
  %r5 = call <3 x i16> @rotate(<3 x i16> %v)
  %out5 = getelementptr i64, ptr %out, i32 5
  store <3 x i16> %r5, ptr %out5
  ; CHECK: arg0[6] = 0x0000000722110001
  %h = bitcast i16 %low to half
  %r6 = call {i1, half, i8} @record(half %h)
  %out6 = getelementptr i64, ptr %out, i32 6
  store {i1, half, i8} %r6, ptr %out6
  ret void
}
