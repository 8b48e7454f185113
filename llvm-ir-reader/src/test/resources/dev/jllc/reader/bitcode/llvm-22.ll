source_filename = "opaque-pointers"
target triple = "nvptx64-nvidia-cuda"
module asm "// one"
module asm "// two"
@values = hidden addrspace(4) constant { bfloat, fp128, <2 x double> } { bfloat 0xR3FC0, fp128 0xL00000000000000013FFF000000000000, <2 x double> <double -0.000000e+00, double 0x7FF8000000000001> }, align 16
@inside = dso_local local_unnamed_addr global i64 add nuw (i64 ptrtoint (ptr addrspace(4) getelementptr inbounds nuw (i8, ptr addrspace(4) @values, i64 16) to i64), i64 1)
declare range(i32 -1, 5) i32 @callee(ptr captures(address, ret: provenance) initializes((0, 4)), float nofpclass(nan pinf)) #0
declare void @llvm.assume(i1 noundef) #1
define ptx_kernel void @kernel(ptr byval({ i32, i8 }) %s, ptr addrspace(1) dereferenceable(8) %p, i64 %n, half %h) !dbg !3 {
  %slot = alloca i32, i64 %n, align 4294967296, addrspace(5), !DIAssignID !5
    #dbg_assign(i32 poison, !6, !DIExpression(), !5, ptr addrspace(5) %slot, !DIExpression(DW_OP_deref), !10)
  %low = trunc nuw i64 %n to i32
    #dbg_value(!DIArgList(i32 %low, i64 %n), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_plus, DW_OP_stack_value), !10)
    #dbg_label(!11, !10)
  %odd = or disjoint i32 %low, 1, !dbg !10
    #dbg_value(i32 %odd, !6, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !10)
  %small = icmp samesign ult i32 %odd, 9, !dbg !10
  %wide = zext nneg i32 %odd to i64
  %at = getelementptr nusw half, ptr addrspace(1) %p, i64 %wide
  %negated = fneg nsz half %h
  %chosen = select nnan i1 %small, half %negated, half poison
  %frozen = freeze half %chosen
  %old = atomicrmw volatile fmaximum ptr addrspace(1) %at, half %frozen syncscope("device") monotonic, align 4
  %pair = insertvalue { i8, [2 x half] } zeroinitializer, half %old, 1, 1
  %back = extractvalue { i8, [2 x half] } %pair, 1, 1
  %f = fpext contract half %back to float
  call void @llvm.assume(i1 true) [ "align"(ptr %s, i64 4) ]
  %r = notail call i32 @callee(ptr nonnull %s, float %f) #2
  ret void
}
define i32 @foreign(i1 %c) personality ptr @callee {
entry:
  %r = invoke fastcc i32 @foreign(i1 %c)
          to label %next unwind label %pad
next:
  %to = select i1 %c, ptr blockaddress(@foreign, %left), ptr blockaddress(@foreign, %right)
  indirectbr ptr %to, [label %left, label %right]
left:
  ret i32 %r
right:
  ret i32 0
pad:
  %caught = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %caught
}
attributes #0 = { memory(read, argmem: write) uwtable(sync) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #2 = { convergent }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "a.rs", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "kernel", scope: !1, file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!4 = !DISubroutineType(types: null)
!5 = distinct !DIAssignID()
!6 = !DILocalVariable(name: "x", scope: !3, file: !1, line: 2, type: !7)
!7 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !8)
!8 = !{!9}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !7, baseType: null, size: 8, offset: 24, flags: DIFlagPublic | DIFlagArtificial)
!10 = !DILocation(line: 0, scope: !3)
!11 = !DILabel(scope: !3, name: "here", file: !1, line: 3)
