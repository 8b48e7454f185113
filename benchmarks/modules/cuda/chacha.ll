; FLAGS: -mcpu=sm_80 -mattr=+ptx87
; ModuleID = 'chacha.cu'
source_filename = "chacha.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.State = type { [16 x i32] }

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @chacha(ptr noundef readonly byval(%struct.State) align 4 captures(none) %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %0, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i32, ptr %6, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %9 = load i32, ptr %8, align 4
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i32, ptr %10, align 4
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %17 = load i32, ptr %16, align 4
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 36
  %21 = load i32, ptr %20, align 4
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %25 = load i32, ptr %24, align 4
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i32, ptr %26, align 4
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %29 = load i32, ptr %28, align 4
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load i32, ptr %30, align 4
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 60
  %33 = load i32, ptr %32, align 4, !tbaa !8
  %34 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %35 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %36 = mul i32 %34, %35
  %37 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %38 = add i32 %36, %37
  %39 = add i32 %27, %38
  br label %40

40:                                               ; preds = %2, %40
  %41 = phi i32 [ %33, %2 ], [ %114, %40 ]
  %42 = phi i32 [ %31, %2 ], [ %150, %40 ]
  %43 = phi i32 [ %29, %2 ], [ %138, %40 ]
  %44 = phi i32 [ %39, %2 ], [ %126, %40 ]
  %45 = phi i32 [ %25, %2 ], [ %127, %40 ]
  %46 = phi i32 [ %23, %2 ], [ %115, %40 ]
  %47 = phi i32 [ %21, %2 ], [ %151, %40 ]
  %48 = phi i32 [ %19, %2 ], [ %139, %40 ]
  %49 = phi i32 [ %17, %2 ], [ %141, %40 ]
  %50 = phi i32 [ %15, %2 ], [ %129, %40 ]
  %51 = phi i32 [ %13, %2 ], [ %117, %40 ]
  %52 = phi i32 [ %11, %2 ], [ %153, %40 ]
  %53 = phi i32 [ %9, %2 ], [ %148, %40 ]
  %54 = phi i32 [ %7, %2 ], [ %136, %40 ]
  %55 = phi i32 [ %5, %2 ], [ %124, %40 ]
  %56 = phi i32 [ %3, %2 ], [ %112, %40 ]
  %57 = phi i32 [ 0, %2 ], [ %154, %40 ]
  %58 = add i32 %56, %52
  %59 = xor i32 %44, %58
  %60 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 16)
  %61 = add i32 %48, %60
  %62 = xor i32 %61, %52
  %63 = tail call i32 @llvm.fshl.i32(i32 %62, i32 %62, i32 12)
  %64 = add i32 %63, %58
  %65 = xor i32 %64, %60
  %66 = tail call i32 @llvm.fshl.i32(i32 %65, i32 %65, i32 8)
  %67 = add i32 %66, %61
  %68 = xor i32 %67, %63
  %69 = tail call i32 @llvm.fshl.i32(i32 %68, i32 %68, i32 7)
  %70 = add i32 %55, %51
  %71 = xor i32 %43, %70
  %72 = tail call i32 @llvm.fshl.i32(i32 %71, i32 %71, i32 16)
  %73 = add i32 %47, %72
  %74 = xor i32 %73, %51
  %75 = tail call i32 @llvm.fshl.i32(i32 %74, i32 %74, i32 12)
  %76 = add i32 %75, %70
  %77 = xor i32 %76, %72
  %78 = tail call i32 @llvm.fshl.i32(i32 %77, i32 %77, i32 8)
  %79 = add i32 %78, %73
  %80 = xor i32 %79, %75
  %81 = tail call i32 @llvm.fshl.i32(i32 %80, i32 %80, i32 7)
  %82 = add i32 %54, %50
  %83 = xor i32 %42, %82
  %84 = tail call i32 @llvm.fshl.i32(i32 %83, i32 %83, i32 16)
  %85 = add i32 %46, %84
  %86 = xor i32 %85, %50
  %87 = tail call i32 @llvm.fshl.i32(i32 %86, i32 %86, i32 12)
  %88 = add i32 %87, %82
  %89 = xor i32 %88, %84
  %90 = tail call i32 @llvm.fshl.i32(i32 %89, i32 %89, i32 8)
  %91 = add i32 %90, %85
  %92 = xor i32 %91, %87
  %93 = tail call i32 @llvm.fshl.i32(i32 %92, i32 %92, i32 7)
  %94 = add i32 %53, %49
  %95 = xor i32 %41, %94
  %96 = tail call i32 @llvm.fshl.i32(i32 %95, i32 %95, i32 16)
  %97 = add i32 %45, %96
  %98 = xor i32 %97, %49
  %99 = tail call i32 @llvm.fshl.i32(i32 %98, i32 %98, i32 12)
  %100 = add i32 %99, %94
  %101 = xor i32 %100, %96
  %102 = tail call i32 @llvm.fshl.i32(i32 %101, i32 %101, i32 8)
  %103 = add i32 %102, %97
  %104 = xor i32 %103, %99
  %105 = tail call i32 @llvm.fshl.i32(i32 %104, i32 %104, i32 7)
  %106 = add i32 %64, %81
  %107 = xor i32 %102, %106
  %108 = tail call i32 @llvm.fshl.i32(i32 %107, i32 %107, i32 16)
  %109 = add i32 %91, %108
  %110 = xor i32 %81, %109
  %111 = tail call i32 @llvm.fshl.i32(i32 %110, i32 %110, i32 12)
  %112 = add i32 %106, %111
  %113 = xor i32 %108, %112
  %114 = tail call i32 @llvm.fshl.i32(i32 %113, i32 %113, i32 8)
  %115 = add i32 %109, %114
  %116 = xor i32 %111, %115
  %117 = tail call i32 @llvm.fshl.i32(i32 %116, i32 %116, i32 7)
  %118 = add i32 %76, %93
  %119 = xor i32 %66, %118
  %120 = tail call i32 @llvm.fshl.i32(i32 %119, i32 %119, i32 16)
  %121 = add i32 %103, %120
  %122 = xor i32 %93, %121
  %123 = tail call i32 @llvm.fshl.i32(i32 %122, i32 %122, i32 12)
  %124 = add i32 %118, %123
  %125 = xor i32 %120, %124
  %126 = tail call i32 @llvm.fshl.i32(i32 %125, i32 %125, i32 8)
  %127 = add i32 %121, %126
  %128 = xor i32 %123, %127
  %129 = tail call i32 @llvm.fshl.i32(i32 %128, i32 %128, i32 7)
  %130 = add i32 %88, %105
  %131 = xor i32 %78, %130
  %132 = tail call i32 @llvm.fshl.i32(i32 %131, i32 %131, i32 16)
  %133 = add i32 %67, %132
  %134 = xor i32 %105, %133
  %135 = tail call i32 @llvm.fshl.i32(i32 %134, i32 %134, i32 12)
  %136 = add i32 %130, %135
  %137 = xor i32 %132, %136
  %138 = tail call i32 @llvm.fshl.i32(i32 %137, i32 %137, i32 8)
  %139 = add i32 %133, %138
  %140 = xor i32 %135, %139
  %141 = tail call i32 @llvm.fshl.i32(i32 %140, i32 %140, i32 7)
  %142 = add i32 %100, %69
  %143 = xor i32 %90, %142
  %144 = tail call i32 @llvm.fshl.i32(i32 %143, i32 %143, i32 16)
  %145 = add i32 %79, %144
  %146 = xor i32 %69, %145
  %147 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 12)
  %148 = add i32 %142, %147
  %149 = xor i32 %144, %148
  %150 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 8)
  %151 = add i32 %145, %150
  %152 = xor i32 %147, %151
  %153 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 7)
  %154 = add nuw nsw i32 %57, 1
  %155 = icmp eq i32 %154, 10
  br i1 %155, label %156, label %40, !llvm.loop !9

156:                                              ; preds = %40
  %157 = sext i32 %38 to i64
  %158 = getelementptr inbounds %struct.State, ptr %1, i64 %157
  %159 = add i32 %3, %112
  %160 = load i32, ptr %158, align 4, !tbaa !4
  %161 = xor i32 %160, %159
  store i32 %161, ptr %158, align 4, !tbaa !4
  %162 = add i32 %5, %124
  %163 = getelementptr inbounds nuw i8, ptr %158, i64 4
  %164 = load i32, ptr %163, align 4, !tbaa !4
  %165 = xor i32 %164, %162
  store i32 %165, ptr %163, align 4, !tbaa !4
  %166 = add i32 %7, %136
  %167 = getelementptr inbounds nuw i8, ptr %158, i64 8
  %168 = load i32, ptr %167, align 4, !tbaa !4
  %169 = xor i32 %168, %166
  store i32 %169, ptr %167, align 4, !tbaa !4
  %170 = add i32 %9, %148
  %171 = getelementptr inbounds nuw i8, ptr %158, i64 12
  %172 = load i32, ptr %171, align 4, !tbaa !4
  %173 = xor i32 %172, %170
  store i32 %173, ptr %171, align 4, !tbaa !4
  %174 = add i32 %11, %153
  %175 = getelementptr inbounds nuw i8, ptr %158, i64 16
  %176 = load i32, ptr %175, align 4, !tbaa !4
  %177 = xor i32 %176, %174
  store i32 %177, ptr %175, align 4, !tbaa !4
  %178 = add i32 %13, %117
  %179 = getelementptr inbounds nuw i8, ptr %158, i64 20
  %180 = load i32, ptr %179, align 4, !tbaa !4
  %181 = xor i32 %180, %178
  store i32 %181, ptr %179, align 4, !tbaa !4
  %182 = add i32 %15, %129
  %183 = getelementptr inbounds nuw i8, ptr %158, i64 24
  %184 = load i32, ptr %183, align 4, !tbaa !4
  %185 = xor i32 %184, %182
  store i32 %185, ptr %183, align 4, !tbaa !4
  %186 = add i32 %17, %141
  %187 = getelementptr inbounds nuw i8, ptr %158, i64 28
  %188 = load i32, ptr %187, align 4, !tbaa !4
  %189 = xor i32 %188, %186
  store i32 %189, ptr %187, align 4, !tbaa !4
  %190 = add i32 %19, %139
  %191 = getelementptr inbounds nuw i8, ptr %158, i64 32
  %192 = load i32, ptr %191, align 4, !tbaa !4
  %193 = xor i32 %192, %190
  store i32 %193, ptr %191, align 4, !tbaa !4
  %194 = add i32 %21, %151
  %195 = getelementptr inbounds nuw i8, ptr %158, i64 36
  %196 = load i32, ptr %195, align 4, !tbaa !4
  %197 = xor i32 %196, %194
  store i32 %197, ptr %195, align 4, !tbaa !4
  %198 = add i32 %23, %115
  %199 = getelementptr inbounds nuw i8, ptr %158, i64 40
  %200 = load i32, ptr %199, align 4, !tbaa !4
  %201 = xor i32 %200, %198
  store i32 %201, ptr %199, align 4, !tbaa !4
  %202 = add i32 %25, %127
  %203 = getelementptr inbounds nuw i8, ptr %158, i64 44
  %204 = load i32, ptr %203, align 4, !tbaa !4
  %205 = xor i32 %204, %202
  store i32 %205, ptr %203, align 4, !tbaa !4
  %206 = add i32 %39, %126
  %207 = getelementptr inbounds nuw i8, ptr %158, i64 48
  %208 = load i32, ptr %207, align 4, !tbaa !4
  %209 = xor i32 %208, %206
  store i32 %209, ptr %207, align 4, !tbaa !4
  %210 = add i32 %29, %138
  %211 = getelementptr inbounds nuw i8, ptr %158, i64 52
  %212 = load i32, ptr %211, align 4, !tbaa !4
  %213 = xor i32 %212, %210
  store i32 %213, ptr %211, align 4, !tbaa !4
  %214 = add i32 %31, %150
  %215 = getelementptr inbounds nuw i8, ptr %158, i64 56
  %216 = load i32, ptr %215, align 4, !tbaa !4
  %217 = xor i32 %216, %214
  store i32 %217, ptr %215, align 4, !tbaa !4
  %218 = add i32 %33, %114
  %219 = getelementptr inbounds nuw i8, ptr %158, i64 60
  %220 = load i32, ptr %219, align 4, !tbaa !4
  %221 = xor i32 %220, %218
  store i32 %221, ptr %219, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx87,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!6, !6, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
