; Dense cases make a jump table where the target has one, and the others comparisons.
;
; DEFINE: %{run} = jptx-run --print-arg=0 --launch "test block=9 args= i32[9]:values(-1,0,1,2,3,4,5,1000,7)"
; RUN: jllc -mcpu=sm_80 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_52 -mattr=+ptx50 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_80 %s -o - | FileCheck %s --check-prefix=TABLE
; RUN: jllc -mcpu=sm_52 -mattr=+ptx50 %s -o - | not grep brx

; TABLE: brx.idx

; CHECK:      arg0[0] = 99
; CHECK-NEXT: arg0[1] = 10
; CHECK-NEXT: arg0[2] = 11
; CHECK-NEXT: arg0[3] = 99
; CHECK-NEXT: arg0[4] = 13
; CHECK-NEXT: arg0[5] = 14
; CHECK-NEXT: arg0[6] = 10
; CHECK-NEXT: arg0[7] = 99
; CHECK-NEXT: arg0[8] = 11
define ptx_kernel void @test(ptr %values) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr i32, ptr %values, i32 %thread
  %value = load i32, ptr %place
  switch i32 %value, label %other [
    i32 0, label %done
    i32 1, label %one
    i32 3, label %three
    i32 4, label %four
    i32 5, label %done
    i32 7, label %one
  ]
one:
  br label %done
three:
  br label %done
four:
  br label %done
other:
  br label %done
done:
  %result = phi i32 [10, %entry], [10, %entry], [11, %one], [13, %three], [14, %four], [99, %other]
  store i32 %result, ptr %place
  ret void
}
