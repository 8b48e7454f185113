source_filename = "typed-pointers"
target triple = "nvptx64-nvidia-cuda"
%node = type { i32, %holder* }
%holder = type { %node, [2 x half] }
$once = comdat any
@table = internal addrspace(1) global [3 x i16] [i16 1, i16 -2, i16 3], align 2
@last = addrspace(1) global i8* addrspacecast (i8 addrspace(1)* bitcast (i16 addrspace(1)* getelementptr inbounds ([3 x i16], [3 x i16] addrspace(1)* @table, i64 0, i64 2) to i8 addrspace(1)*) to i8*)
@text = private unnamed_addr constant [3 x i8] c"\C3\A4\00", section "s"
@0 = global i128 -18446744073709551617, !dbg !0
@again = alias [3 x i16], [3 x i16] addrspace(1)* @table
define linkonce_odr i32 @once(%node* byval(%node) align 8 %n, ...) comdat {
  %field = getelementptr inbounds %node, %node* %n, i32 0, i32 0
  %v = load volatile i32, i32* %field, align 4
  ret i32 %v
}
define void @kernel(i32* noalias %p, <2 x float> %v, i32 %n) #0 !dbg !12 {
entry:
  %slot = alloca %holder, align 8
  call void @llvm.dbg.value(metadata i32 %n, metadata !23, metadata !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value)), !dbg !24
  %bytes = bitcast %holder* %slot to i8*
  call void @llvm.lifetime.start.p0i8(i64 24, i8* %bytes)
  br label %head
tail:
  %next = add nuw nsw i32 %i, 1, !dbg !24
  %old = atomicrmw umax i32* %p, i32 %next syncscope("block") acq_rel, align 4
  %pair = cmpxchg weak i32* %p, i32 %old, i32 %i seq_cst acquire, align 4
  fence syncscope("singlethread") release
  br label %head, !llvm.loop !26
head:
  %i = phi i32 [ 0, %entry ], [ %next, %tail ]
  switch i32 %i, label %tail [
    i32 7, label %exit
  ]
exit:
  %swapped = shufflevector <2 x float> %v, <2 x float> undef, <3 x i32> <i32 1, i32 undef, i32 0>
  %x = extractelement <3 x float> %swapped, i32 0
  %y = fmul fast float %x, 2.500000e+00
  %z = tail call i32 asm sideeffect "mov.b32 $0, $1;", "=r,f"(float %y)
  store atomic i32 %z, i32* %p release, align 4
  %node = getelementptr %holder, %holder* %slot, i32 0, i32 0
  %r = call i32 (%node*, ...) @once(%node* byval(%node) align 8 %node, double 1.000000e+00)
  ret void
}
declare void @llvm.dbg.value(metadata, metadata, metadata) #1
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2
attributes #0 = { "k"="v" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly nofree nosync nounwind willreturn }
!nvvm.annotations = !{!10}
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!11}
!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "wide", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true, align: 128)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !3, producer: "test", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !8)
!3 = !DIFile(filename: "a.cu", directory: "/src", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", file: !3, line: 1, size: 32, elements: !6, identifier: "_ZTS1E")
!6 = !{!7}
!7 = !DIEnumerator(name: "A", value: -5)
!8 = !{!0}
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{void (i32*, <2 x float>, i32)* @kernel, !"kernel", i32 1}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = distinct !DISubprogram(name: "kernel", scope: !13, file: !3, line: 10, type: !14, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, templateParams: !20)
!13 = !DINamespace(name: "space", scope: null)
!14 = !DISubroutineType(types: !15)
!15 = !{null, !16}
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, dwarfAddressSpace: 0)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, size: 96, elements: !18)
!18 = !{!19}
!19 = !DISubrange(count: 3, lowerBound: -1)
!20 = !{!21, !22}
!21 = !DITemplateTypeParameter(name: "T", type: !9)
!22 = !DITemplateValueParameter(name: "N", type: !9, value: i32 3)
!23 = !DILocalVariable(name: "n", arg: 3, scope: !12, file: !3, line: 10, type: !9)
!24 = !DILocation(line: 13, column: 5, scope: !25)
!25 = distinct !DILexicalBlock(scope: !12, file: !3, line: 12, column: 3)
!26 = distinct !{!26, !27}
!27 = !{!"llvm.loop.unroll.count", i32 4}
