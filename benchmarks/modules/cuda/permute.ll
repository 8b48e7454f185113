; FLAGS: -mcpu=sm_80 -mattr=+ptx87
; ModuleID = 'permute.cu'
source_filename = "permute.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Layout = type { [4 x i64], [4 x i64] }
%struct.Element = type { [4 x float] }

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @permute(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, ptr noundef readonly byval(%struct.Layout) align 8 captures(none) %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = sext i32 %9 to i64
  %11 = icmp sgt i64 %3, %10
  br i1 %11, label %12, label %72

12:                                               ; preds = %4
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %14 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %15 = mul i32 %14, %6
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %18 = load i64, ptr %17, align 8, !tbaa !8
  %19 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %20 = load i64, ptr %19, align 8, !tbaa !8
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %22 = load i64, ptr %21, align 8, !tbaa !8
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %24 = load i64, ptr %23, align 8, !tbaa !8
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %26 = load i64, ptr %25, align 8, !tbaa !8
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %28 = load i64, ptr %27, align 8, !tbaa !8
  %29 = load i64, ptr %2, align 8, !tbaa !8
  %30 = load i64, ptr %13, align 8, !tbaa !8
  br label %31

31:                                               ; preds = %12, %31
  %32 = phi i64 [ %10, %12 ], [ %70, %31 ]
  %33 = freeze i64 %32
  %34 = freeze i64 %18
  %35 = sdiv i64 %33, %34
  %36 = mul i64 %35, %34
  %37 = sub i64 %33, %36
  %38 = mul nsw i64 %20, %37
  %39 = freeze i64 %22
  %40 = sdiv i64 %35, %39
  %41 = mul i64 %40, %39
  %42 = sub i64 %35, %41
  %43 = mul nsw i64 %24, %42
  %44 = freeze i64 %26
  %45 = sdiv i64 %40, %44
  %46 = mul i64 %45, %44
  %47 = sub i64 %40, %46
  %48 = mul nsw i64 %28, %47
  %49 = srem i64 %45, %29
  %50 = mul nsw i64 %30, %49
  %51 = getelementptr %struct.Element, ptr %0, i64 %50
  %52 = getelementptr %struct.Element, ptr %51, i64 %48
  %53 = getelementptr %struct.Element, ptr %52, i64 %43
  %54 = getelementptr %struct.Element, ptr %53, i64 %38
  %55 = getelementptr inbounds %struct.Element, ptr %1, i64 %32
  %56 = load float, ptr %54, align 4, !tbaa !10
  %57 = fmul contract float %56, 5.000000e-01
  store float %57, ptr %55, align 4, !tbaa !10
  %58 = getelementptr inbounds nuw i8, ptr %54, i64 4
  %59 = load float, ptr %58, align 4, !tbaa !10
  %60 = fmul contract float %59, 5.000000e-01
  %61 = getelementptr inbounds nuw i8, ptr %55, i64 4
  store float %60, ptr %61, align 4, !tbaa !10
  %62 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %63 = load float, ptr %62, align 4, !tbaa !10
  %64 = fmul contract float %63, 5.000000e-01
  %65 = getelementptr inbounds nuw i8, ptr %55, i64 8
  store float %64, ptr %65, align 4, !tbaa !10
  %66 = getelementptr inbounds nuw i8, ptr %54, i64 12
  %67 = load float, ptr %66, align 4, !tbaa !10
  %68 = fmul contract float %67, 5.000000e-01
  %69 = getelementptr inbounds nuw i8, ptr %55, i64 12
  store float %68, ptr %69, align 4, !tbaa !10
  %70 = add nsw i64 %32, %16
  %71 = icmp slt i64 %70, %3
  br i1 %71, label %31, label %72, !llvm.loop !12

72:                                               ; preds = %31, %4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx87,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"long", !6, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !6, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
