; A flag such as nsw is trusted only where the program would be undefined without it.
;
; DEFINE: %{run} = jptx-run --print-arg=0 --launch "test args= i32[4]:zero i32:2147483647 i32:0"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_80 --opt=3 %s -o - | %{run} | FileCheck %s

; CHECK: arg0[0] = 0
; CHECK: arg0[1] = 0
; CHECK: arg0[2] = 0
define ptx_kernel void @test(ptr %out, i32 %greatest, i32 %zero) {
  %positive = and i32 %greatest, 2147483647
  %overflowed = add nsw i32 %positive, 1

  %vector = insertelement <2 x i32> zeroinitializer, i32 %overflowed, i32 0
  %frozen = freeze <2 x i32> %vector
  %lane = extractelement <2 x i32> %frozen, i32 0
  %masked = and i32 %lane, 2147483647
  call void @store_sign(ptr %out, i32 0, i32 %masked)

  %never = icmp ne i32 %zero, 0
  %chosen = select i1 %never, i32 %overflowed, i32 undef
  %also = and i32 %chosen, 2147483647
  call void @store_sign(ptr %out, i32 1, i32 %also)
  br i1 %never, label %side, label %join
side:
  br label %join
join:
  %merged = phi i32 [%overflowed, %side], [undef, %0]
  %third = and i32 %merged, 2147483647
  call void @store_sign(ptr %out, i32 2, i32 %third)
  ret void
}

define void @store_sign(ptr %out, i32 %index, i32 %value) noinline {
  %at = getelementptr i32, ptr %out, i32 %index
  %sign = lshr i32 %value, 31
  store i32 %sign, ptr %at
  ret void
}
