; Atomics that PTX lacks become loops that leave the neighbouring bytes alone.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[7]:zero u8[8]:values(1,2,3,4,5,6,7,8)"
; RUN: jllc -mcpu=sm_52 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 %s -o - | %{run} | FileCheck %s

define ptx_kernel void @test(ptr %out, ptr %word) {
  %second = getelementptr i8, ptr %word, i32 1
  %upper = getelementptr i8, ptr %word, i32 2
  ; CHECK: arg0[0] = 0x0000000000000002
  %r1 = atomicrmw add ptr %second, i8 -1 monotonic
  store i8 %r1, ptr %out, align 8
  ; CHECK: arg0[1] = 0x0000000000000403
  %r2 = atomicrmw and ptr %upper, i16 255 monotonic
  %out1 = getelementptr i64, ptr %out, i32 1
  store i16 %r2, ptr %out1, align 8
  %miss = cmpxchg ptr %second, i8 2, i8 50 monotonic monotonic
  ; CHECK: arg0[2] = 0x0000000000000000
  %r3 = extractvalue {i8, i1} %miss, 1
  %out2 = getelementptr i64, ptr %out, i32 2
  store i1 %r3, ptr %out2, align 8
  %hit = cmpxchg ptr %second, i8 1, i8 -18 monotonic monotonic
  ; CHECK: arg0[3] = 0x0000000000000001
  %r4 = extractvalue {i8, i1} %hit, 1
  %out3 = getelementptr i64, ptr %out, i32 3
  store i1 %r4, ptr %out3, align 8
  ; CHECK: arg0[4] = 0x080706050003ee01
  %r5 = atomicrmw nand ptr %word, i64 -1 monotonic
  %out4 = getelementptr i64, ptr %out, i32 4
  store i64 %r5, ptr %out4, align 8
  ; CHECK: arg0[5] = 0xf7f8f9fafffc11fe
  %r6 = load i64, ptr %word
  %out5 = getelementptr i64, ptr %out, i32 5
  store i64 %r6, ptr %out5, align 8
  ; PTX has no atomics on the stack.
  %slot = alloca i32
  store i32 40, ptr %slot
  atomicrmw sub ptr %slot, i32 -2 seq_cst
  ; CHECK: arg0[6] = 0x000000000000002a
  %r7 = load i32, ptr %slot
  %out6 = getelementptr i64, ptr %out, i32 6
  store i32 %r7, ptr %out6, align 8
  ret void
}
