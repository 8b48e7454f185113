; A jump table's holes are its switch's default, so they cost no IR. Without holes, the default
; serves the first entry and all others that lead where it does.
;
; DEFINE: %{launch} = block=9 args= i32[9]:values(9,10,11,12,13,14,15,16,17)
; RUN: jllc -mcpu=sm_80 -verify-machineinstrs %s -o %t.ptx --print-after=legalize 2>&1 | FileCheck %s
; RUN: jptx-run %t.ptx --print-arg=0 --launch "holes %{launch}" | FileCheck %s --check-prefix=HOLES
; RUN: jptx-run %t.ptx --print-arg=0 --launch "full %{launch}" | FileCheck %s --check-prefix=FULL

; CHECK-LABEL: @holes
; CHECK:      switch i32 {{.*}}, label %done [
; CHECK-NEXT:   i32 0, label %a
; CHECK-NEXT:   i32 2, label %b
; CHECK-NEXT:   i32 3, label %c
; CHECK-NEXT:   i32 6, label %d
; CHECK-NEXT: ]

; HOLES:      arg0[0] = 99
; HOLES-NEXT: arg0[1] = 1
; HOLES-NEXT: arg0[2] = 99
; HOLES-NEXT: arg0[3] = 2
; HOLES-NEXT: arg0[4] = 3
; HOLES-NEXT: arg0[5] = 99
; HOLES-NEXT: arg0[6] = 99
; HOLES-NEXT: arg0[7] = 4
; HOLES-NEXT: arg0[8] = 99
define ptx_kernel void @holes(ptr %values) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr i32, ptr %values, i32 %thread
  %value = load i32, ptr %place
  switch i32 %value, label %done [
    i32 16, label %d
    i32 10, label %a
    i32 12, label %b
    i32 13, label %c
  ]
a:
  br label %done
b:
  br label %done
c:
  br label %done
d:
  br label %done
done:
  %result = phi i32 [ 99, %entry ], [ 1, %a ], [ 2, %b ], [ 3, %c ], [ 4, %d ]
  store i32 %result, ptr %place
  ret void
}

; The last entry is always listed, since it gives the table its length.
; CHECK-LABEL: @full
; CHECK:      switch i32 {{.*}}, label %done [
; CHECK-NEXT:   i32 1, label %a
; CHECK-NEXT:   i32 3, label %b
; CHECK-NEXT:   i32 4, label %c
; CHECK-NEXT:   i32 6, label %done
; CHECK-NEXT: ]

; FULL:      arg0[0] = 99
; FULL-NEXT: arg0[1] = 7
; FULL-NEXT: arg0[2] = 1
; FULL-NEXT: arg0[3] = 7
; FULL-NEXT: arg0[4] = 2
; FULL-NEXT: arg0[5] = 3
; FULL-NEXT: arg0[6] = 7
; FULL-NEXT: arg0[7] = 7
; FULL-NEXT: arg0[8] = 99
define ptx_kernel void @full(ptr %values) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr i32, ptr %values, i32 %thread
  %value = load i32, ptr %place
  switch i32 %value, label %other [
    i32 10, label %done
    i32 11, label %a
    i32 12, label %done
    i32 13, label %b
    i32 14, label %c
    i32 15, label %done
    i32 16, label %done
  ]
a:
  br label %done
b:
  br label %done
c:
  br label %done
other:
  br label %done
done:
  %result = phi i32 [ 7, %entry ], [ 7, %entry ], [ 7, %entry ], [ 7, %entry ], [ 1, %a ], [ 2, %b ], [ 3, %c ], [ 99, %other ]
  store i32 %result, ptr %place
  ret void
}
