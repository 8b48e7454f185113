; Copies of known and unknown lengths, overlapping in both directions and between spaces.
;
; DEFINE: %{run} = jptx-run --hex --print-arg=0 --launch "test args= i64[4]:zero u8[256]:iota i64:19"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s

@copy = internal addrspace(3) global [32 x i8] undef, align 4

define ptx_kernel void @test(ptr %out, ptr %bytes, i64 %length) {
  call void @llvm.memmove.p3.p0.i64(ptr addrspace(3) align 4 @copy, ptr align 4 %bytes, i64 %length, i1 false)
  ; CHECK: arg0[0] = 0x1211100f0e0d0c0b
  %r1 = load i64, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @copy, i32 11), align 1
  store i64 %r1, ptr %out, align 8
  %ahead = getelementptr i8, ptr %bytes, i32 4
  %at16 = getelementptr i8, ptr %bytes, i32 16
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %ahead, ptr align 4 %bytes, i64 %length, i1 false)
  ; CHECK: arg0[1] = 0x171211100f0e0d0c
  %r2 = load i64, ptr %at16
  %out1 = getelementptr i64, ptr %out, i32 1
  store i64 %r2, ptr %out1, align 8
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %bytes, ptr align 4 %ahead, i64 203, i1 false)
  %at200 = getelementptr i8, ptr %bytes, i32 200
  ; CHECK: arg0[2] = 0xcfcecdcccbcecdcc
  %r3 = load i64, ptr %at200
  %out2 = getelementptr i64, ptr %out, i32 2
  store i64 %r3, ptr %out2, align 8
  call void @llvm.memset.p0.i64(ptr align 16 %bytes, i8 -86, i64 %length, i1 false)
  ; CHECK: arg0[3] = 0x1b1a191817aaaaaa
  %r4 = load i64, ptr %at16
  %out3 = getelementptr i64, ptr %out, i32 3
  store i64 %r4, ptr %out3, align 8
  ret void
}
