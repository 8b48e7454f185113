; Metadata that contains itself, or has the wrong kind of node in a field, still gives valid PTX.
;
; RUN: jllc -mcpu=sm_90 -O0 %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 -O0 %s -o - | %ptxas-verify -g %}

; CHECK: .loc 1 2147483647 0
; CHECK: .loc 1 2 0
; CHECK: .file 1 "<unknown>"
; CHECK: .section .debug_info
define void @f(i32 %x) !dbg !3 {
  %slot = alloca i32
    #dbg_declare(ptr %slot, !5, !DIExpression(), !4)
    #dbg_value(i32 %x, !6, !DIExpression(), !4)
  store i32 %x, ptr %slot, !dbg !4
  ret void, !dbg !4
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug, enums: !1, globals: !2, retainedTypes: !{!7, !3})
!1 = !DIFile(filename: "a.cu", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", unit: !0, line: 4294967295, type: !3, retainedNodes: !{!6, !3})
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "a", scope: !3, type: !7)
!6 = distinct !DILocalVariable(name: "x", scope: !6, type: !6)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !7, elements: !{!7, !8}, templateParams: !{!7})
!8 = distinct !DIDerivedType(tag: DW_TAG_member, baseType: !8, scope: !7)
