; Line tables leave the .target line alone, since "debug" there makes ptxas give up optimisations.
;
; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s --check-prefixes=CHECK,INLINING
; RUN: jllc -mcpu=sm_80 %s -o - | FileCheck %s --check-prefixes=CHECK,FLAT
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; CHECK: .target sm_{{[0-9]+$}}
; CHECK-LABEL: outer(
; CHECK: .loc 1 10 0
; INLINING: .loc 1 11 3
; INLINING-NEXT: .loc 2 2 5, function_name $L__info_string0, inlined_at 1 11 3
; FLAT: .loc 2 2 5{{$}}
; CHECK-NEXT: mul.lo.s32
; CHECK-NEXT: .loc 1 12 1
define i32 @outer(i32 %x) !dbg !3 {
  %square = mul i32 %x, %x, !dbg !6
  ret i32 %square, !dbg !7
}

; ptxas takes only ASCII, ends a string at any quote, and crashes on an empty name.
; CHECK: .file 1 "/src/say \042caf\303\251\042\012.cu"
; CHECK-NEXT: .file 2 "<unknown>"
; INLINING: $L__info_string0:
; INLINING-NEXT: .b8 115,113,0
; CHECK-NOT: .debug_info

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "say \22caf\C3\A9\22\0A.cu", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "outer", file: !1, line: 10, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "sq", file: !8, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DILocation(line: 11, column: 3, scope: !3)
!6 = !DILocation(line: 2, column: 5, scope: !4, inlinedAt: !5)
!7 = !DILocation(line: 12, column: 1, scope: !3)
!8 = !DIFile(filename: "", directory: "")
