; A variable's location follows the control flow, not the order of the text.
;
; RUN: jllc -mcpu=sm_90 -O0 %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 -O0 %s -o - | %ptxas-verify -g %}

define void @f(i1 %condition, ptr %p) !dbg !3 {
entry:
    #dbg_value(i32 1, !5, !DIExpression(), !4)
  br i1 %condition, label %changed, label %kept

; CHECK: bra
; CHECK: {{\$L__tmp[0-9]+:[[:space:]]+}}[[TWO:\$L__tmp[0-9]+]]:
; CHECK: st.volatile.b32 {{.*}}, 20;
changed:
    #dbg_value(i32 2, !5, !DIExpression(), !4)
  store volatile i32 20, ptr %p, !dbg !4
  br label %joined

; CHECK: [[KEPT:\$L__tmp[0-9]+]]:
; CHECK-NEXT: st.volatile.b32 {{.*}}, 10;
kept:
  store volatile i32 10, ptr %p, !dbg !4
  br label %joined

; CHECK: [[JOINED:\$L__tmp[0-9]+]]:
; CHECK-NEXT: ret;
joined:
  ret void, !dbg !4
}

; The value is 1, then 2, then 1 again, and unknown where the two paths meet.
; CHECK: .section .debug_loc
; CHECK: .b64 [[TWO]]
; CHECK: .b8 17,1,159
; CHECK-NEXT: .b64 [[TWO]]
; CHECK-NEXT: .b64 [[KEPT]]
; CHECK: .b8 17,2,159
; CHECK-NEXT: .b64 [[KEPT]]
; CHECK-NEXT: .b64 [[JOINED]]
; CHECK: .b8 17,1,159
; CHECK-NEXT: .b8 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.cu", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "x", scope: !3)
