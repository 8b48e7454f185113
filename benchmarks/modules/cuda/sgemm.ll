; FLAGS: -mcpu=sm_80 -mattr=+ptx87
; ModuleID = 'sgemm.cu'
source_filename = "sgemm.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ5sgemmE4left = internal unnamed_addr addrspace(3) global [8 x [64 x float]] undef, align 4
@_ZZ5sgemmE5right = internal unnamed_addr addrspace(3) global [8 x [64 x float]] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sgemm(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = lshr i32 %6, 2
  %8 = and i32 %7, 252
  %9 = shl nuw nsw i32 %6, 2
  %10 = and i32 %9, 60
  %11 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = shl nuw nsw i32 %11, 6
  %13 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %14 = shl i32 %13, 6
  %15 = icmp sgt i32 %4, 0
  br i1 %15, label %16, label %54

16:                                               ; preds = %5
  %17 = icmp samesign ult i32 %6, 512
  %18 = and i32 %6, 63
  %19 = and i32 %6, 7
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw [64 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE4left to ptr), i64 %20
  %22 = or disjoint i32 %18, %14
  %23 = zext nneg i32 %18 to i64
  %24 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE5right to ptr), i64 %23
  %25 = zext nneg i32 %10 to i64
  %26 = zext nneg i32 %8 to i64
  %27 = zext nneg i32 %10 to i64
  %28 = zext nneg i32 %10 to i64
  %29 = zext nneg i32 %10 to i64
  %30 = zext nneg i32 %8 to i64
  %31 = zext nneg i32 %8 to i64
  %32 = or i32 %7, 3
  %33 = zext nneg i32 %32 to i64
  br label %34

34:                                               ; preds = %16, %227
  %35 = phi float [ 0.000000e+00, %16 ], [ %177, %227 ]
  %36 = phi float [ 0.000000e+00, %16 ], [ %182, %227 ]
  %37 = phi float [ 0.000000e+00, %16 ], [ %187, %227 ]
  %38 = phi float [ 0.000000e+00, %16 ], [ %192, %227 ]
  %39 = phi float [ 0.000000e+00, %16 ], [ %197, %227 ]
  %40 = phi float [ 0.000000e+00, %16 ], [ %199, %227 ]
  %41 = phi float [ 0.000000e+00, %16 ], [ %201, %227 ]
  %42 = phi float [ 0.000000e+00, %16 ], [ %203, %227 ]
  %43 = phi float [ 0.000000e+00, %16 ], [ %208, %227 ]
  %44 = phi float [ 0.000000e+00, %16 ], [ %210, %227 ]
  %45 = phi float [ 0.000000e+00, %16 ], [ %212, %227 ]
  %46 = phi float [ 0.000000e+00, %16 ], [ %214, %227 ]
  %47 = phi float [ 0.000000e+00, %16 ], [ %218, %227 ]
  %48 = phi float [ 0.000000e+00, %16 ], [ %220, %227 ]
  %49 = phi float [ 0.000000e+00, %16 ], [ %222, %227 ]
  %50 = phi float [ 0.000000e+00, %16 ], [ %224, %227 ]
  %51 = phi i32 [ 0, %16 ], [ %228, %227 ]
  br i1 %17, label %52, label %128

52:                                               ; preds = %34
  %53 = or disjoint i32 %19, %51
  br label %129

54:                                               ; preds = %227, %5
  %55 = phi float [ 0.000000e+00, %5 ], [ %177, %227 ]
  %56 = phi float [ 0.000000e+00, %5 ], [ %182, %227 ]
  %57 = phi float [ 0.000000e+00, %5 ], [ %187, %227 ]
  %58 = phi float [ 0.000000e+00, %5 ], [ %192, %227 ]
  %59 = phi float [ 0.000000e+00, %5 ], [ %197, %227 ]
  %60 = phi float [ 0.000000e+00, %5 ], [ %199, %227 ]
  %61 = phi float [ 0.000000e+00, %5 ], [ %201, %227 ]
  %62 = phi float [ 0.000000e+00, %5 ], [ %203, %227 ]
  %63 = phi float [ 0.000000e+00, %5 ], [ %208, %227 ]
  %64 = phi float [ 0.000000e+00, %5 ], [ %210, %227 ]
  %65 = phi float [ 0.000000e+00, %5 ], [ %212, %227 ]
  %66 = phi float [ 0.000000e+00, %5 ], [ %214, %227 ]
  %67 = phi float [ 0.000000e+00, %5 ], [ %218, %227 ]
  %68 = phi float [ 0.000000e+00, %5 ], [ %220, %227 ]
  %69 = phi float [ 0.000000e+00, %5 ], [ %222, %227 ]
  %70 = phi float [ 0.000000e+00, %5 ], [ %224, %227 ]
  %71 = add nuw nsw i32 %8, %12
  %72 = or disjoint i32 %10, %14
  %73 = mul nsw i32 %71, %3
  %74 = add i32 %72, %73
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds float, ptr %2, i64 %75
  store float %55, ptr %76, align 4, !tbaa !8
  %77 = sext i32 %74 to i64
  %78 = getelementptr float, ptr %2, i64 %77
  %79 = getelementptr i8, ptr %78, i64 4
  store float %56, ptr %79, align 4, !tbaa !8
  %80 = sext i32 %74 to i64
  %81 = getelementptr float, ptr %2, i64 %80
  %82 = getelementptr i8, ptr %81, i64 8
  store float %57, ptr %82, align 4, !tbaa !8
  %83 = sext i32 %74 to i64
  %84 = getelementptr float, ptr %2, i64 %83
  %85 = getelementptr i8, ptr %84, i64 12
  store float %58, ptr %85, align 4, !tbaa !8
  %86 = or disjoint i32 %71, 1
  %87 = mul nsw i32 %86, %3
  %88 = add i32 %72, %87
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds float, ptr %2, i64 %89
  store float %59, ptr %90, align 4, !tbaa !8
  %91 = sext i32 %88 to i64
  %92 = getelementptr float, ptr %2, i64 %91
  %93 = getelementptr i8, ptr %92, i64 4
  store float %60, ptr %93, align 4, !tbaa !8
  %94 = sext i32 %88 to i64
  %95 = getelementptr float, ptr %2, i64 %94
  %96 = getelementptr i8, ptr %95, i64 8
  store float %61, ptr %96, align 4, !tbaa !8
  %97 = sext i32 %88 to i64
  %98 = getelementptr float, ptr %2, i64 %97
  %99 = getelementptr i8, ptr %98, i64 12
  store float %62, ptr %99, align 4, !tbaa !8
  %100 = or disjoint i32 %71, 2
  %101 = mul nsw i32 %100, %3
  %102 = add i32 %72, %101
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds float, ptr %2, i64 %103
  store float %63, ptr %104, align 4, !tbaa !8
  %105 = sext i32 %102 to i64
  %106 = getelementptr float, ptr %2, i64 %105
  %107 = getelementptr i8, ptr %106, i64 4
  store float %64, ptr %107, align 4, !tbaa !8
  %108 = sext i32 %102 to i64
  %109 = getelementptr float, ptr %2, i64 %108
  %110 = getelementptr i8, ptr %109, i64 8
  store float %65, ptr %110, align 4, !tbaa !8
  %111 = sext i32 %102 to i64
  %112 = getelementptr float, ptr %2, i64 %111
  %113 = getelementptr i8, ptr %112, i64 12
  store float %66, ptr %113, align 4, !tbaa !8
  %114 = or disjoint i32 %71, 3
  %115 = mul nsw i32 %114, %3
  %116 = add i32 %72, %115
  %117 = sext i32 %116 to i64
  %118 = getelementptr inbounds float, ptr %2, i64 %117
  store float %67, ptr %118, align 4, !tbaa !8
  %119 = sext i32 %116 to i64
  %120 = getelementptr float, ptr %2, i64 %119
  %121 = getelementptr i8, ptr %120, i64 4
  store float %68, ptr %121, align 4, !tbaa !8
  %122 = sext i32 %116 to i64
  %123 = getelementptr float, ptr %2, i64 %122
  %124 = getelementptr i8, ptr %123, i64 8
  store float %69, ptr %124, align 4, !tbaa !8
  %125 = sext i32 %116 to i64
  %126 = getelementptr float, ptr %2, i64 %125
  %127 = getelementptr i8, ptr %126, i64 12
  store float %70, ptr %127, align 4, !tbaa !8
  ret void

128:                                              ; preds = %129, %34
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %151

129:                                              ; preds = %52, %129
  %130 = phi i32 [ %149, %129 ], [ %6, %52 ]
  %131 = lshr i32 %130, 3
  %132 = add nuw nsw i32 %131, %12
  %133 = mul nuw nsw i32 %132, %4
  %134 = add nuw i32 %53, %133
  %135 = sext i32 %134 to i64
  %136 = getelementptr inbounds float, ptr %0, i64 %135
  %137 = load float, ptr %136, align 4, !tbaa !8
  %138 = zext nneg i32 %131 to i64
  %139 = getelementptr inbounds nuw float, ptr %21, i64 %138
  store float %137, ptr %139, align 4, !tbaa !8
  %140 = lshr i32 %130, 6
  %141 = add nuw nsw i32 %140, %51
  %142 = mul nsw i32 %141, %3
  %143 = add i32 %22, %142
  %144 = sext i32 %143 to i64
  %145 = getelementptr inbounds float, ptr %1, i64 %144
  %146 = load float, ptr %145, align 4, !tbaa !8
  %147 = zext nneg i32 %140 to i64
  %148 = getelementptr inbounds nuw [64 x float], ptr %24, i64 %147
  store float %146, ptr %148, align 4, !tbaa !8
  %149 = add nuw nsw i32 %130, 256
  %150 = icmp samesign ult i32 %130, 256
  br i1 %150, label %129, label %128, !llvm.loop !10

151:                                              ; preds = %128, %151
  %152 = phi float [ %35, %128 ], [ %177, %151 ]
  %153 = phi float [ %36, %128 ], [ %182, %151 ]
  %154 = phi float [ %37, %128 ], [ %187, %151 ]
  %155 = phi float [ %38, %128 ], [ %192, %151 ]
  %156 = phi float [ %39, %128 ], [ %197, %151 ]
  %157 = phi float [ %40, %128 ], [ %199, %151 ]
  %158 = phi float [ %41, %128 ], [ %201, %151 ]
  %159 = phi float [ %42, %128 ], [ %203, %151 ]
  %160 = phi float [ %43, %128 ], [ %208, %151 ]
  %161 = phi float [ %44, %128 ], [ %210, %151 ]
  %162 = phi float [ %45, %128 ], [ %212, %151 ]
  %163 = phi float [ %46, %128 ], [ %214, %151 ]
  %164 = phi float [ %47, %128 ], [ %218, %151 ]
  %165 = phi float [ %48, %128 ], [ %220, %151 ]
  %166 = phi float [ %49, %128 ], [ %222, %151 ]
  %167 = phi float [ %50, %128 ], [ %224, %151 ]
  %168 = phi i32 [ 0, %128 ], [ %225, %151 ]
  %169 = zext nneg i32 %168 to i64
  %170 = getelementptr inbounds nuw [64 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE4left to ptr), i64 %169
  %171 = getelementptr inbounds nuw [64 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE5right to ptr), i64 %169
  %172 = getelementptr inbounds nuw float, ptr %171, i64 %25
  %173 = getelementptr inbounds nuw float, ptr %170, i64 %26
  %174 = load float, ptr %173, align 4, !tbaa !8
  %175 = load float, ptr %172, align 4, !tbaa !8
  %176 = fmul contract float %174, %175
  %177 = fadd contract float %152, %176
  %178 = getelementptr inbounds nuw float, ptr %171, i64 %27
  %179 = getelementptr inbounds nuw i8, ptr %178, i64 4
  %180 = load float, ptr %179, align 4, !tbaa !8
  %181 = fmul contract float %174, %180
  %182 = fadd contract float %153, %181
  %183 = getelementptr inbounds nuw float, ptr %171, i64 %28
  %184 = getelementptr inbounds nuw i8, ptr %183, i64 8
  %185 = load float, ptr %184, align 4, !tbaa !8
  %186 = fmul contract float %174, %185
  %187 = fadd contract float %154, %186
  %188 = getelementptr inbounds nuw float, ptr %171, i64 %29
  %189 = getelementptr inbounds nuw i8, ptr %188, i64 12
  %190 = load float, ptr %189, align 4, !tbaa !8
  %191 = fmul contract float %174, %190
  %192 = fadd contract float %155, %191
  %193 = getelementptr inbounds nuw float, ptr %170, i64 %30
  %194 = getelementptr inbounds nuw i8, ptr %193, i64 4
  %195 = load float, ptr %194, align 4, !tbaa !8
  %196 = fmul contract float %195, %175
  %197 = fadd contract float %156, %196
  %198 = fmul contract float %195, %180
  %199 = fadd contract float %157, %198
  %200 = fmul contract float %195, %185
  %201 = fadd contract float %158, %200
  %202 = fmul contract float %195, %190
  %203 = fadd contract float %159, %202
  %204 = getelementptr inbounds nuw float, ptr %170, i64 %31
  %205 = getelementptr inbounds nuw i8, ptr %204, i64 8
  %206 = load float, ptr %205, align 4, !tbaa !8
  %207 = fmul contract float %206, %175
  %208 = fadd contract float %160, %207
  %209 = fmul contract float %206, %180
  %210 = fadd contract float %161, %209
  %211 = fmul contract float %206, %185
  %212 = fadd contract float %162, %211
  %213 = fmul contract float %206, %190
  %214 = fadd contract float %163, %213
  %215 = getelementptr inbounds nuw float, ptr %170, i64 %33
  %216 = load float, ptr %215, align 4, !tbaa !8
  %217 = fmul contract float %216, %175
  %218 = fadd contract float %164, %217
  %219 = fmul contract float %216, %180
  %220 = fadd contract float %165, %219
  %221 = fmul contract float %216, %185
  %222 = fadd contract float %166, %221
  %223 = fmul contract float %216, %190
  %224 = fadd contract float %167, %223
  %225 = add nuw nsw i32 %168, 1
  %226 = icmp eq i32 %225, 8
  br i1 %226, label %227, label %151, !llvm.loop !12

227:                                              ; preds = %151
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %228 = add nuw nsw i32 %51, 8
  %229 = icmp slt i32 %228, %4
  br i1 %229, label %34, label %54, !llvm.loop !13
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx87,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{!"float", !6, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
