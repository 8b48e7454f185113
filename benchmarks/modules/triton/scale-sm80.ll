; FLAGS: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx87 -nvptx-short-ptr -fp-contract=fast
; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

; Function Attrs: nounwind
define ptx_kernel void @scale(ptr addrspace(1) %0, ptr addrspace(1) %1, float %2, i32 %3, ptr addrspace(1) readnone captures(none) %4, ptr addrspace(1) readnone captures(none) %5) local_unnamed_addr #0 !dbg !4 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !7
  %8 = shl i32 %7, 9, !dbg !8
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !9
  %10 = shl nuw nsw i32 %9, 2, !dbg !9
  %11 = and i32 %10, 508, !dbg !9
  %12 = or disjoint i32 %11, %8, !dbg !10
  %13 = icmp slt i32 %12, %3, !dbg !11
  %14 = sext i32 %12 to i64, !dbg !12
  %15 = getelementptr float, ptr addrspace(1) %1, i64 %14, !dbg !12
  %16 = getelementptr float, ptr addrspace(1) %0, i64 %14, !dbg !13
  %17 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, 0x0;\0A\09mov.u32 $1, 0x0;\0A\09mov.u32 $2, 0x0;\0A\09mov.u32 $3, 0x0;\0A\09@$5 ld.global.v4.b32 { $0, $1, $2, $3 }, [ $4 + 0 ];", "=r,=r,=r,=r,l,b"(ptr addrspace(1) %16, i1 %13) #2, !dbg !14
  %18 = extractvalue { i32, i32, i32, i32 } %17, 0, !dbg !14
  %19 = extractvalue { i32, i32, i32, i32 } %17, 1, !dbg !14
  %20 = extractvalue { i32, i32, i32, i32 } %17, 2, !dbg !14
  %21 = extractvalue { i32, i32, i32, i32 } %17, 3, !dbg !14
  %22 = bitcast i32 %18 to float, !dbg !14
  %23 = bitcast i32 %19 to float, !dbg !14
  %24 = bitcast i32 %20 to float, !dbg !14
  %25 = bitcast i32 %21 to float, !dbg !14
  %26 = fmul float %2, %22, !dbg !15
  %27 = fmul float %2, %23, !dbg !15
  %28 = fmul float %2, %24, !dbg !15
  %29 = fmul float %2, %25, !dbg !15
  %30 = bitcast float %26 to i32, !dbg !16
  %31 = bitcast float %27 to i32, !dbg !16
  %32 = bitcast float %28 to i32, !dbg !16
  %33 = bitcast float %29 to i32, !dbg !16
  tail call void asm sideeffect "@$5 st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l,b"(i32 %30, i32 %31, i32 %32, i32 %33, ptr addrspace(1) %15, i1 %13) #2, !dbg !16
  ret void, !dbg !17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { nounwind "nvvm.reqntid"="128" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "triton", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "make_triton.py", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!4 = distinct !DISubprogram(name: "scale", linkageName: "scale", scope: !1, file: !1, line: 16, type: !5, scopeLine: 16, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
!6 = !{}
!7 = !DILocation(line: 17, column: 23, scope: !4)
!8 = !DILocation(line: 17, column: 28, scope: !4)
!9 = !DILocation(line: 17, column: 49, scope: !4)
!10 = !DILocation(line: 17, column: 36, scope: !4)
!11 = !DILocation(line: 18, column: 74, scope: !4)
!12 = !DILocation(line: 18, column: 17, scope: !4)
!13 = !DILocation(line: 18, column: 42, scope: !4)
!14 = !DILocation(line: 18, column: 38, scope: !4)
!15 = !DILocation(line: 18, column: 30, scope: !4)
!16 = !DILocation(line: 18, column: 21, scope: !4)
!17 = !DILocation(line: 18, column: 4, scope: !4)
