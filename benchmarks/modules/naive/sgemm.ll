; FLAGS: -mcpu=sm_100 -mattr=+ptx87 --opt=3 --libdevice
; ModuleID = 'sgemm.cu'
source_filename = "sgemm.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }

@_ZZ5sgemmE4left = internal addrspace(3) global [8 x [64 x float]] undef, align 4
@_ZZ5sgemmE5right = internal addrspace(3) global [8 x [64 x float]] undef, align 4
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sgemm(ptr noalias noundef %0, ptr noalias noundef %1, ptr noalias noundef %2, i32 noundef %3, i32 noundef %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca [4 x [4 x float]], align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %23 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %24 = udiv i32 %23, 16
  %25 = mul i32 %24, 4
  store i32 %25, ptr %11, align 4
  %26 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %27 = urem i32 %26, 16
  %28 = mul i32 %27, 4
  store i32 %28, ptr %12, align 4
  %29 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %30 = mul i32 %29, 64
  store i32 %30, ptr %13, align 4
  %31 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %32 = mul i32 %31, 64
  store i32 %32, ptr %14, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %15, i8 0, i64 64, i1 false)
  store i32 0, ptr %16, align 4
  br label %33

33:                                               ; preds = %144, %5
  %34 = load i32, ptr %16, align 4
  %35 = load i32, ptr %10, align 4
  %36 = icmp slt i32 %34, %35
  br i1 %36, label %37, label %147

37:                                               ; preds = %33
  %38 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  store i32 %38, ptr %17, align 4
  br label %39

39:                                               ; preds = %89, %37
  %40 = load i32, ptr %17, align 4
  %41 = icmp slt i32 %40, 512
  br i1 %41, label %42, label %92

42:                                               ; preds = %39
  %43 = load ptr, ptr %6, align 8
  %44 = load i32, ptr %13, align 4
  %45 = load i32, ptr %17, align 4
  %46 = sdiv i32 %45, 8
  %47 = add nsw i32 %44, %46
  %48 = load i32, ptr %10, align 4
  %49 = mul nsw i32 %47, %48
  %50 = load i32, ptr %16, align 4
  %51 = add nsw i32 %49, %50
  %52 = load i32, ptr %17, align 4
  %53 = srem i32 %52, 8
  %54 = add nsw i32 %51, %53
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr %43, i64 %55
  %57 = load float, ptr %56, align 4
  %58 = load i32, ptr %17, align 4
  %59 = srem i32 %58, 8
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [8 x [64 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE4left to ptr), i64 0, i64 %60
  %62 = load i32, ptr %17, align 4
  %63 = sdiv i32 %62, 8
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds [64 x float], ptr %61, i64 0, i64 %64
  store float %57, ptr %65, align 4
  %66 = load ptr, ptr %7, align 8
  %67 = load i32, ptr %16, align 4
  %68 = load i32, ptr %17, align 4
  %69 = sdiv i32 %68, 64
  %70 = add nsw i32 %67, %69
  %71 = load i32, ptr %9, align 4
  %72 = mul nsw i32 %70, %71
  %73 = load i32, ptr %14, align 4
  %74 = add nsw i32 %72, %73
  %75 = load i32, ptr %17, align 4
  %76 = srem i32 %75, 64
  %77 = add nsw i32 %74, %76
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds float, ptr %66, i64 %78
  %80 = load float, ptr %79, align 4
  %81 = load i32, ptr %17, align 4
  %82 = sdiv i32 %81, 64
  %83 = sext i32 %82 to i64
  %84 = getelementptr inbounds [8 x [64 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE5right to ptr), i64 0, i64 %83
  %85 = load i32, ptr %17, align 4
  %86 = srem i32 %85, 64
  %87 = sext i32 %86 to i64
  %88 = getelementptr inbounds [64 x float], ptr %84, i64 0, i64 %87
  store float %80, ptr %88, align 4
  br label %89

89:                                               ; preds = %42
  %90 = load i32, ptr %17, align 4
  %91 = add nsw i32 %90, 256
  store i32 %91, ptr %17, align 4
  br label %39, !llvm.loop !4

92:                                               ; preds = %39
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %18, align 4
  br label %93

93:                                               ; preds = %140, %92
  %94 = load i32, ptr %18, align 4
  %95 = icmp slt i32 %94, 8
  br i1 %95, label %96, label %143

96:                                               ; preds = %93
  store i32 0, ptr %19, align 4
  br label %97

97:                                               ; preds = %136, %96
  %98 = load i32, ptr %19, align 4
  %99 = icmp slt i32 %98, 4
  br i1 %99, label %100, label %139

100:                                              ; preds = %97
  store i32 0, ptr %20, align 4
  br label %101

101:                                              ; preds = %132, %100
  %102 = load i32, ptr %20, align 4
  %103 = icmp slt i32 %102, 4
  br i1 %103, label %104, label %135

104:                                              ; preds = %101
  %105 = load i32, ptr %18, align 4
  %106 = sext i32 %105 to i64
  %107 = getelementptr inbounds [8 x [64 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE4left to ptr), i64 0, i64 %106
  %108 = load i32, ptr %11, align 4
  %109 = load i32, ptr %19, align 4
  %110 = add nsw i32 %108, %109
  %111 = sext i32 %110 to i64
  %112 = getelementptr inbounds [64 x float], ptr %107, i64 0, i64 %111
  %113 = load float, ptr %112, align 4
  %114 = load i32, ptr %18, align 4
  %115 = sext i32 %114 to i64
  %116 = getelementptr inbounds [8 x [64 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ5sgemmE5right to ptr), i64 0, i64 %115
  %117 = load i32, ptr %12, align 4
  %118 = load i32, ptr %20, align 4
  %119 = add nsw i32 %117, %118
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds [64 x float], ptr %116, i64 0, i64 %120
  %122 = load float, ptr %121, align 4
  %123 = fmul contract float %113, %122
  %124 = load i32, ptr %19, align 4
  %125 = sext i32 %124 to i64
  %126 = getelementptr inbounds [4 x [4 x float]], ptr %15, i64 0, i64 %125
  %127 = load i32, ptr %20, align 4
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds [4 x float], ptr %126, i64 0, i64 %128
  %130 = load float, ptr %129, align 4
  %131 = fadd contract float %130, %123
  store float %131, ptr %129, align 4
  br label %132

132:                                              ; preds = %104
  %133 = load i32, ptr %20, align 4
  %134 = add nsw i32 %133, 1
  store i32 %134, ptr %20, align 4
  br label %101, !llvm.loop !6

135:                                              ; preds = %101
  br label %136

136:                                              ; preds = %135
  %137 = load i32, ptr %19, align 4
  %138 = add nsw i32 %137, 1
  store i32 %138, ptr %19, align 4
  br label %97, !llvm.loop !7

139:                                              ; preds = %97
  br label %140

140:                                              ; preds = %139
  %141 = load i32, ptr %18, align 4
  %142 = add nsw i32 %141, 1
  store i32 %142, ptr %18, align 4
  br label %93, !llvm.loop !8

143:                                              ; preds = %93
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %144

144:                                              ; preds = %143
  %145 = load i32, ptr %16, align 4
  %146 = add nsw i32 %145, 8
  store i32 %146, ptr %16, align 4
  br label %33, !llvm.loop !9

147:                                              ; preds = %33
  store i32 0, ptr %21, align 4
  br label %148

148:                                              ; preds = %183, %147
  %149 = load i32, ptr %21, align 4
  %150 = icmp slt i32 %149, 4
  br i1 %150, label %151, label %186

151:                                              ; preds = %148
  store i32 0, ptr %22, align 4
  br label %152

152:                                              ; preds = %179, %151
  %153 = load i32, ptr %22, align 4
  %154 = icmp slt i32 %153, 4
  br i1 %154, label %155, label %182

155:                                              ; preds = %152
  %156 = load i32, ptr %21, align 4
  %157 = sext i32 %156 to i64
  %158 = getelementptr inbounds [4 x [4 x float]], ptr %15, i64 0, i64 %157
  %159 = load i32, ptr %22, align 4
  %160 = sext i32 %159 to i64
  %161 = getelementptr inbounds [4 x float], ptr %158, i64 0, i64 %160
  %162 = load float, ptr %161, align 4
  %163 = load ptr, ptr %8, align 8
  %164 = load i32, ptr %13, align 4
  %165 = load i32, ptr %11, align 4
  %166 = add nsw i32 %164, %165
  %167 = load i32, ptr %21, align 4
  %168 = add nsw i32 %166, %167
  %169 = load i32, ptr %9, align 4
  %170 = mul nsw i32 %168, %169
  %171 = load i32, ptr %14, align 4
  %172 = add nsw i32 %170, %171
  %173 = load i32, ptr %12, align 4
  %174 = add nsw i32 %172, %173
  %175 = load i32, ptr %22, align 4
  %176 = add nsw i32 %174, %175
  %177 = sext i32 %176 to i64
  %178 = getelementptr inbounds float, ptr %163, i64 %177
  store float %162, ptr %178, align 4
  br label %179

179:                                              ; preds = %155
  %180 = load i32, ptr %22, align 4
  %181 = add nsw i32 %180, 1
  store i32 %181, ptr %22, align 4
  br label %152, !llvm.loop !10

182:                                              ; preds = %152
  br label %183

183:                                              ; preds = %182
  %184 = load i32, ptr %21, align 4
  %185 = add nsw i32 %184, 1
  store i32 %185, ptr %21, align 4
  br label %148, !llvm.loop !11

186:                                              ; preds = %148
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
!8 = distinct !{!8, !5}
!9 = distinct !{!9, !5}
!10 = distinct !{!10, !5}
!11 = distinct !{!11, !5}
