; FLAGS: -mcpu=sm_100 -mattr=+ptx87 --opt=3 --libdevice
; ModuleID = 'spectrum.cu'
source_filename = "spectrum.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_threadIdx_t = type { i8 }

@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @power(ptr noundef %0, ptr noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  store double 0.000000e+00, ptr %7, align 8
  store double 0.000000e+00, ptr %8, align 8
  %11 = call noundef i32 @_ZL11globalIndexv() #4
  %12 = sitofp i32 %11 to double
  %13 = fmul contract double 0xC01921FB54442D18, %12
  %14 = load i32, ptr %6, align 4
  %15 = sitofp i32 %14 to double
  %16 = fdiv contract double %13, %15
  store double %16, ptr %9, align 8
  store i32 0, ptr %10, align 4
  br label %17

17:                                               ; preds = %48, %3
  %18 = load i32, ptr %10, align 4
  %19 = load i32, ptr %6, align 4
  %20 = icmp slt i32 %18, %19
  br i1 %20, label %21, label %51

21:                                               ; preds = %17
  %22 = load ptr, ptr %4, align 8
  %23 = load i32, ptr %10, align 4
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds double, ptr %22, i64 %24
  %26 = load double, ptr %25, align 8
  %27 = load double, ptr %9, align 8
  %28 = load i32, ptr %10, align 4
  %29 = sitofp i32 %28 to double
  %30 = fmul contract double %27, %29
  %31 = call contract double @__nv_cos(double noundef %30) #4
  %32 = fmul contract double %26, %31
  %33 = load double, ptr %7, align 8
  %34 = fadd contract double %33, %32
  store double %34, ptr %7, align 8
  %35 = load ptr, ptr %4, align 8
  %36 = load i32, ptr %10, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds double, ptr %35, i64 %37
  %39 = load double, ptr %38, align 8
  %40 = load double, ptr %9, align 8
  %41 = load i32, ptr %10, align 4
  %42 = sitofp i32 %41 to double
  %43 = fmul contract double %40, %42
  %44 = call contract double @__nv_sin(double noundef %43) #4
  %45 = fmul contract double %39, %44
  %46 = load double, ptr %8, align 8
  %47 = fadd contract double %46, %45
  store double %47, ptr %8, align 8
  br label %48

48:                                               ; preds = %21
  %49 = load i32, ptr %10, align 4
  %50 = add nsw i32 %49, 1
  store i32 %50, ptr %10, align 4
  br label %17, !llvm.loop !4

51:                                               ; preds = %17
  %52 = load double, ptr %7, align 8
  %53 = load double, ptr %7, align 8
  %54 = fmul contract double %52, %53
  %55 = load double, ptr %8, align 8
  %56 = load double, ptr %8, align 8
  %57 = fmul contract double %55, %56
  %58 = fadd contract double %54, %57
  %59 = load ptr, ptr %5, align 8
  %60 = call noundef i32 @_ZL11globalIndexv() #4
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds double, ptr %59, i64 %61
  store double %58, ptr %62, align 8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define internal noundef i32 @_ZL11globalIndexv() #1 {
  %1 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %2 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %3 = mul i32 %1, %2
  %4 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = add i32 %3, %4
  ret i32 %5
}

; Function Attrs: convergent nounwind
declare dso_local double @__nv_cos(double noundef) #2

; Function Attrs: convergent nounwind
declare dso_local double @__nv_sin(double noundef) #2

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @logSoftmax(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca float, align 4
  %11 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %12 = load ptr, ptr %3, align 8
  %13 = call noundef i32 @_ZL11globalIndexv() #4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %4, align 4
  %16 = sext i32 %15 to i64
  %17 = mul nsw i64 %14, %16
  %18 = getelementptr inbounds float, ptr %12, i64 %17
  store ptr %18, ptr %5, align 8
  %19 = load ptr, ptr %5, align 8
  %20 = getelementptr inbounds float, ptr %19, i64 0
  %21 = load float, ptr %20, align 4
  store float %21, ptr %6, align 4
  store float 0.000000e+00, ptr %7, align 4
  store i32 1, ptr %8, align 4
  br label %22

22:                                               ; preds = %44, %2
  %23 = load i32, ptr %8, align 4
  %24 = load i32, ptr %4, align 4
  %25 = icmp slt i32 %23, %24
  br i1 %25, label %26, label %47

26:                                               ; preds = %22
  %27 = load ptr, ptr %5, align 8
  %28 = load i32, ptr %8, align 4
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds float, ptr %27, i64 %29
  %31 = load float, ptr %30, align 4
  %32 = load float, ptr %6, align 4
  %33 = fcmp contract ogt float %31, %32
  br i1 %33, label %34, label %40

34:                                               ; preds = %26
  %35 = load ptr, ptr %5, align 8
  %36 = load i32, ptr %8, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds float, ptr %35, i64 %37
  %39 = load float, ptr %38, align 4
  br label %42

40:                                               ; preds = %26
  %41 = load float, ptr %6, align 4
  br label %42

42:                                               ; preds = %40, %34
  %43 = phi contract float [ %39, %34 ], [ %41, %40 ]
  store float %43, ptr %6, align 4
  br label %44

44:                                               ; preds = %42
  %45 = load i32, ptr %8, align 4
  %46 = add nsw i32 %45, 1
  store i32 %46, ptr %8, align 4
  br label %22, !llvm.loop !6

47:                                               ; preds = %22
  store i32 0, ptr %9, align 4
  br label %48

48:                                               ; preds = %63, %47
  %49 = load i32, ptr %9, align 4
  %50 = load i32, ptr %4, align 4
  %51 = icmp slt i32 %49, %50
  br i1 %51, label %52, label %66

52:                                               ; preds = %48
  %53 = load ptr, ptr %5, align 8
  %54 = load i32, ptr %9, align 4
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr %53, i64 %55
  %57 = load float, ptr %56, align 4
  %58 = load float, ptr %6, align 4
  %59 = fsub contract float %57, %58
  %60 = call contract float @__nv_expf(float noundef %59) #4
  %61 = load float, ptr %7, align 4
  %62 = fadd contract float %61, %60
  store float %62, ptr %7, align 4
  br label %63

63:                                               ; preds = %52
  %64 = load i32, ptr %9, align 4
  %65 = add nsw i32 %64, 1
  store i32 %65, ptr %9, align 4
  br label %48, !llvm.loop !7

66:                                               ; preds = %48
  %67 = load float, ptr %6, align 4
  %68 = load float, ptr %7, align 4
  %69 = call contract float @__nv_logf(float noundef %68) #4
  %70 = fadd contract float %67, %69
  store float %70, ptr %10, align 4
  store i32 0, ptr %11, align 4
  br label %71

71:                                               ; preds = %83, %66
  %72 = load i32, ptr %11, align 4
  %73 = load i32, ptr %4, align 4
  %74 = icmp slt i32 %72, %73
  br i1 %74, label %75, label %86

75:                                               ; preds = %71
  %76 = load float, ptr %10, align 4
  %77 = load ptr, ptr %5, align 8
  %78 = load i32, ptr %11, align 4
  %79 = sext i32 %78 to i64
  %80 = getelementptr inbounds float, ptr %77, i64 %79
  %81 = load float, ptr %80, align 4
  %82 = fsub contract float %81, %76
  store float %82, ptr %80, align 4
  br label %83

83:                                               ; preds = %75
  %84 = load i32, ptr %11, align 4
  %85 = add nsw i32 %84, 1
  store i32 %85, ptr %11, align 4
  br label %71, !llvm.loop !8

86:                                               ; preds = %71
  ret void
}

; Function Attrs: convergent nounwind
declare dso_local float @__nv_expf(float noundef) #2

; Function Attrs: convergent nounwind
declare dso_local float @__nv_logf(float noundef) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" }
attributes #2 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind }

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
