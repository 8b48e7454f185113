; What the launcher compiles once, to learn which classes of the JDK a compile loads.
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [256 x float] undef, align 16

define internal float @scale(float %x) {
  %e = call float @llvm.exp.f32(float %x)
  %y = fmul contract float %e, 1.5e0
  ret float %y
}

define ptx_kernel void @rehearse(ptr noalias %in, ptr %out, i32 %n) "nvvm.reqntid"="128" !dbg !3 {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !4
    #dbg_value(i32 %thread, !5, !DIExpression(), !4)
  br label %loop

loop:
  %i = phi i32 [ %thread, %entry ], [ %next, %loop ]
    #dbg_value(i32 %i, !5, !DIExpression(), !4)
  %row = udiv i32 %i, 7
  %from = getelementptr inbounds <2 x half>, ptr %in, i32 %row
  %pair = load <2 x half>, ptr %from
  %low = extractelement <2 x half> %pair, i32 0
  %x = fpext half %low to float
  %y = call float @scale(float %x)
  %slot = getelementptr float, ptr addrspace(3) @tile, i32 %thread
  call void asm sideeffect "st.shared.f32 [$0], $1;", "r,f"(ptr addrspace(3) %slot, float %y)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %to = getelementptr inbounds float, ptr %out, i32 %i
  store float %y, ptr %to
  %next = add nsw i32 %i, 128
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "rehearsal.c", directory: "")
!3 = distinct !DISubprogram(name: "rehearse", file: !2, line: 1, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocalVariable(name: "i", scope: !3, file: !2, line: 2, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
