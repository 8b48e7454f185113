; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s

@counter = addrspace(1) global i32 0

; CHECK-LABEL: registers(
; CHECK: // %p{{[0-9]+}} %rs{{[0-9]+}} %rs{{[0-9]+}} %r{{[0-9]+}} %r{{[0-9]+}} %rd{{[0-9]+}} %rd{{[0-9]+}} %rq{{[0-9]+$}}
define void @registers(i1 %b, i8 %c, i16 %h, i32 %r, float %f, i64 %l, double %d, i128 %q) {
  call void asm sideeffect "// $0 $1 $2 $3 $4 $5 $6 $7", "b,c,h,r,f,l,d,q"(i1 %b, i8 %c, i16 %h, i32 %r, float %f, i64 %l, double %d, i128 %q)
  ret void
}

; CHECK-LABEL: constants(
; CHECK: // -3 3 0f3F800000 counter counter+2
define void @constants() {
  call void asm sideeffect "// $0 ${0:n} $1 $2 $3", "n,n,i,i"(i32 -3, float 1.0, ptr addrspace(1) @counter, ptr addrspace(1) getelementptr (i16, ptr addrspace(1) @counter, i32 1))
  ret void
}

; Only an indirect operand is memory: with "rm", the pointer itself is the value.
; CHECK-LABEL: memory(
; CHECK: // {{\[}}[[POINTER:%rd[0-9]+]]+4] [[POINTER]]{{$}}
define void @memory(ptr %p) {
  %next = getelementptr i8, ptr %p, i32 4
  call void asm sideeffect "// $0 $1", "*m,lm"(ptr elementtype(i32) %next, ptr %p)
  ret void
}

; CHECK-LABEL: bar_outside_dialects(
; CHECK: // p|q first r|s
define void @bar_outside_dialects() {
  call void asm sideeffect "// p$|q $(first$|second$) r$|s", ""()
  ret void
}

; CHECK-LABEL: escapes(
; CHECK: // $ first caf?? L[[#FIRST:]]
; CHECK-NOT: L[[#FIRST]]{{$}}
; CHECK: ret;
define void @escapes() {
  call void asm sideeffect "// $$ $(first$|second$) caf\C3\A9 L${:uid}", ""()
  call void asm sideeffect "// $$ $(first$|second$) caf\C3\A9 L${:uid}", ""()
  ret void
}
