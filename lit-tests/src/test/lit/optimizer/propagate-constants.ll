; Constants flow through branches, phis and constant tables.
;
; RUN: jopt --verify-each --passes=propagate-constants,simplify-cfg %s | FileCheck %s

@table = constant [2 x i16] [i16 3, i16 5]

; CHECK-LABEL: @cascade(
; CHECK-NEXT:  entry:
; CHECK-NEXT:  ret i32 327683
define i32 @cascade(i32 %x) {
entry:
  br i1 true, label %join, label %never
never:
  br label %join
join:
  %k = phi i32 [ 2, %entry ], [ %x, %never ]
  switch i32 %k, label %other [ i32 2, label %two ]
two:
  %v = load i32, ptr @table
  ret i32 %v
other:
  ret i32 0
}

; The only live way into %left comes from %right.
; CHECK-LABEL: @irreducible(
; CHECK:       store volatile i32 2
; CHECK-NEXT:  store volatile i32 1
define void @irreducible(ptr %p) {
entry:
  br i1 false, label %left, label %right
right:
  store volatile i32 2, ptr %p
  br label %left
left:
  store volatile i32 1, ptr %p
  br label %right
}

; CHECK-LABEL: @flushing(
; CHECK-NEXT:  fmul float %x, 1.0
define float @flushing(float %x) "denormal-fp-math-f32"="preserve-sign" {
  %v = fmul float %x, 1.0
  ret float %v
}

; CHECK-LABEL: @block_size(
; CHECK:       store i1 true, ptr %p
; CHECK-NEXT:  store i1 %low, ptr %p
define ptx_kernel void @block_size(ptr %p) "nvvm.maxntid"="16,8" {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %within = icmp ult i32 %tid, 128
  %low = icmp ult i32 %tid, 16
  store i1 %within, ptr %p
  store i1 %low, ptr %p
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
