; Variables in the frame, in a register and in shared memory, with their address classes.
;
; RUN: jllc -mcpu=sm_90 -O0 %s -o - | sed -E 's/^\.b8 //' | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 -O0 %s -o - | %ptxas-verify -g %}

; CHECK: .target sm_90, debug
@tile = addrspace(3) global i32 undef, !dbg !10

define ptx_kernel void @Zk(i32 %x) !dbg !3 {
  %slot = alloca i32
    #dbg_value(i32 %x, !6, !DIExpression(), !5)
    #dbg_declare(ptr %slot, !7, !DIExpression(), !5)
  store i32 %x, ptr %slot, !dbg !5
  ret void, !dbg !5
}

; CHECK-LABEL: .section .debug_info

; The linkage name "Zk" precedes the name "k", or ptxas crashes.
; CHECK: {{^}}90,107,0
; CHECK-NEXT: {{^}}107,0
; CHECK: .b64 $L__func_begin0
; CHECK-NEXT: .b64 $L__func_end0

; x: class 2, and DW_OP_regx with the characters of "%r1" as its number.
; CHECK: {{^}}2{{$}}
; CHECK-NEXT: {{^}}5{{$}}
; CHECK-NEXT: {{^}}144,177,228,149,1
; CHECK-NEXT: {{^}}120,0

; y: class 6, and DW_OP_addr.
; CHECK: {{^}}6{{$}}
; CHECK-NEXT: {{^}}9{{$}}
; CHECK-NEXT: {{^}}3{{$}}
; CHECK-NEXT: .b64 __local_depot0
; CHECK-NEXT: {{^}}121,0

; tile: class 8.
; CHECK: {{^}}8{{$}}
; CHECK-NEXT: {{^}}9{{$}}
; CHECK-NEXT: {{^}}3{{$}}
; CHECK-NEXT: .b64 tile

; The enumerator "M" keeps all of its 64 bits.
; CHECK: {{^}}77,0
; CHECK-NEXT: {{^}}255,255,255,255,255,255,255,255,255,1

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug, enums: !{!8})
!1 = !DIFile(filename: "k.cu", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", linkageName: "Zk", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocalVariable(name: "x", arg: 1, scope: !3, type: !4)
!7 = !DILocalVariable(name: "y", scope: !3, type: !4)
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", size: 64, elements: !{!9})
!9 = !DIEnumerator(name: "M", value: 18446744073709551615, isUnsigned: true)
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression(DW_OP_constu, 8, DW_OP_swap, DW_OP_xderef))
!11 = distinct !DIGlobalVariable(name: "tile", scope: !0, type: !4)
