; A dynamic alloca gives its memory back with llvm.stackrestore.
;
; RUN: jllc -mcpu=sm_90 %s -o - | jptx-run --print-arg=0 --launch "test args= i64[2]:zero i8:3" | FileCheck %s
; RUN: jllc -mcpu=sm_90 -nvptx-short-ptr %s -o - | jptx-run --print-arg=0 --launch "test args= i64[2]:zero i8:3" | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; The two arrays are at one address, which has the alignment that was asked for.
; CHECK: arg0[0] = 0
; CHECK: arg0[1] = 0
define ptx_kernel void @test(ptr %out, i8 %count) {
  %mark = call ptr @llvm.stacksave()
  %first = alloca i32, i8 %count, align 64
  %a = ptrtoint ptr %first to i64
  store volatile i32 1, ptr %first
  call void @llvm.stackrestore(ptr %mark)
  %second = alloca i32, i8 %count, align 64
  %b = ptrtoint ptr %second to i64
  %distance = sub i64 %a, %b
  store i64 %distance, ptr %out
  %misalignment = urem i64 %a, 64
  %out1 = getelementptr i64, ptr %out, i32 1
  store i64 %misalignment, ptr %out1
  ret void
}
