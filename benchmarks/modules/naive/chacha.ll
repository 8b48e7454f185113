; FLAGS: -mcpu=sm_100 -mattr=+ptx87 --opt=3 --libdevice
; ModuleID = 'chacha.cu'
source_filename = "chacha.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.State = type { [16 x i32] }

@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @chacha(ptr noundef byval(%struct.State) align 4 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca %struct.State, align 4
  %5 = alloca %struct.State, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store ptr %1, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %0, i64 64, i1 false)
  %10 = call noundef i32 @_ZL11globalIndexv() #4
  %11 = getelementptr inbounds nuw %struct.State, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds [16 x i32], ptr %11, i64 0, i64 12
  %13 = load i32, ptr %12, align 4
  %14 = add i32 %13, %10
  store i32 %14, ptr %12, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %4, i64 64, i1 false)
  store i32 0, ptr %6, align 4
  br label %15

15:                                               ; preds = %59, %2
  %16 = load i32, ptr %6, align 4
  %17 = icmp slt i32 %16, 10
  br i1 %17, label %18, label %62

18:                                               ; preds = %15
  store i32 0, ptr %7, align 4
  br label %19

19:                                               ; preds = %32, %18
  %20 = load i32, ptr %7, align 4
  %21 = icmp slt i32 %20, 4
  br i1 %21, label %22, label %35

22:                                               ; preds = %19
  %23 = getelementptr inbounds nuw %struct.State, ptr %5, i32 0, i32 0
  %24 = getelementptr inbounds [16 x i32], ptr %23, i64 0, i64 0
  %25 = load i32, ptr %7, align 4
  %26 = load i32, ptr %7, align 4
  %27 = add nsw i32 4, %26
  %28 = load i32, ptr %7, align 4
  %29 = add nsw i32 8, %28
  %30 = load i32, ptr %7, align 4
  %31 = add nsw i32 12, %30
  call void @_ZL12quarterRoundPjiiii(ptr noundef %24, i32 noundef %25, i32 noundef %27, i32 noundef %29, i32 noundef %31) #4
  br label %32

32:                                               ; preds = %22
  %33 = load i32, ptr %7, align 4
  %34 = add nsw i32 %33, 1
  store i32 %34, ptr %7, align 4
  br label %19, !llvm.loop !4

35:                                               ; preds = %19
  store i32 0, ptr %8, align 4
  br label %36

36:                                               ; preds = %55, %35
  %37 = load i32, ptr %8, align 4
  %38 = icmp slt i32 %37, 4
  br i1 %38, label %39, label %58

39:                                               ; preds = %36
  %40 = getelementptr inbounds nuw %struct.State, ptr %5, i32 0, i32 0
  %41 = getelementptr inbounds [16 x i32], ptr %40, i64 0, i64 0
  %42 = load i32, ptr %8, align 4
  %43 = load i32, ptr %8, align 4
  %44 = add nsw i32 %43, 1
  %45 = srem i32 %44, 4
  %46 = add nsw i32 4, %45
  %47 = load i32, ptr %8, align 4
  %48 = add nsw i32 %47, 2
  %49 = srem i32 %48, 4
  %50 = add nsw i32 8, %49
  %51 = load i32, ptr %8, align 4
  %52 = add nsw i32 %51, 3
  %53 = srem i32 %52, 4
  %54 = add nsw i32 12, %53
  call void @_ZL12quarterRoundPjiiii(ptr noundef %41, i32 noundef %42, i32 noundef %46, i32 noundef %50, i32 noundef %54) #4
  br label %55

55:                                               ; preds = %39
  %56 = load i32, ptr %8, align 4
  %57 = add nsw i32 %56, 1
  store i32 %57, ptr %8, align 4
  br label %36, !llvm.loop !6

58:                                               ; preds = %36
  br label %59

59:                                               ; preds = %58
  %60 = load i32, ptr %6, align 4
  %61 = add nsw i32 %60, 1
  store i32 %61, ptr %6, align 4
  br label %15, !llvm.loop !7

62:                                               ; preds = %15
  store i32 0, ptr %9, align 4
  br label %63

63:                                               ; preds = %88, %62
  %64 = load i32, ptr %9, align 4
  %65 = icmp slt i32 %64, 16
  br i1 %65, label %66, label %91

66:                                               ; preds = %63
  %67 = getelementptr inbounds nuw %struct.State, ptr %5, i32 0, i32 0
  %68 = load i32, ptr %9, align 4
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds [16 x i32], ptr %67, i64 0, i64 %69
  %71 = load i32, ptr %70, align 4
  %72 = getelementptr inbounds nuw %struct.State, ptr %4, i32 0, i32 0
  %73 = load i32, ptr %9, align 4
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds [16 x i32], ptr %72, i64 0, i64 %74
  %76 = load i32, ptr %75, align 4
  %77 = add i32 %71, %76
  %78 = load ptr, ptr %3, align 8
  %79 = call noundef i32 @_ZL11globalIndexv() #4
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds %struct.State, ptr %78, i64 %80
  %82 = getelementptr inbounds nuw %struct.State, ptr %81, i32 0, i32 0
  %83 = load i32, ptr %9, align 4
  %84 = sext i32 %83 to i64
  %85 = getelementptr inbounds [16 x i32], ptr %82, i64 0, i64 %84
  %86 = load i32, ptr %85, align 4
  %87 = xor i32 %86, %77
  store i32 %87, ptr %85, align 4
  br label %88

88:                                               ; preds = %66
  %89 = load i32, ptr %9, align 4
  %90 = add nsw i32 %89, 1
  store i32 %90, ptr %9, align 4
  br label %63, !llvm.loop !8

91:                                               ; preds = %63
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: convergent mustprogress noinline nounwind
define internal noundef i32 @_ZL11globalIndexv() #2 {
  %1 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %2 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %3 = mul i32 %1, %2
  %4 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = add i32 %3, %4
  ret i32 %5
}

; Function Attrs: convergent mustprogress noinline nounwind
define internal void @_ZL12quarterRoundPjiiii(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) #2 {
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %6, align 8
  store i32 %1, ptr %7, align 4
  store i32 %2, ptr %8, align 4
  store i32 %3, ptr %9, align 4
  store i32 %4, ptr %10, align 4
  %11 = load ptr, ptr %6, align 8
  %12 = load i32, ptr %7, align 4
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds i32, ptr %11, i64 %13
  %15 = load ptr, ptr %6, align 8
  %16 = load i32, ptr %8, align 4
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds i32, ptr %15, i64 %17
  %19 = load i32, ptr %18, align 4
  %20 = load ptr, ptr %6, align 8
  %21 = load i32, ptr %10, align 4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds i32, ptr %20, i64 %22
  call void @_ZL3mixRjjS_i(ptr noundef nonnull align 4 dereferenceable(4) %14, i32 noundef %19, ptr noundef nonnull align 4 dereferenceable(4) %23, i32 noundef 16) #4
  %24 = load ptr, ptr %6, align 8
  %25 = load i32, ptr %9, align 4
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds i32, ptr %24, i64 %26
  %28 = load ptr, ptr %6, align 8
  %29 = load i32, ptr %10, align 4
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds i32, ptr %28, i64 %30
  %32 = load i32, ptr %31, align 4
  %33 = load ptr, ptr %6, align 8
  %34 = load i32, ptr %8, align 4
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds i32, ptr %33, i64 %35
  call void @_ZL3mixRjjS_i(ptr noundef nonnull align 4 dereferenceable(4) %27, i32 noundef %32, ptr noundef nonnull align 4 dereferenceable(4) %36, i32 noundef 12) #4
  %37 = load ptr, ptr %6, align 8
  %38 = load i32, ptr %7, align 4
  %39 = sext i32 %38 to i64
  %40 = getelementptr inbounds i32, ptr %37, i64 %39
  %41 = load ptr, ptr %6, align 8
  %42 = load i32, ptr %8, align 4
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds i32, ptr %41, i64 %43
  %45 = load i32, ptr %44, align 4
  %46 = load ptr, ptr %6, align 8
  %47 = load i32, ptr %10, align 4
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds i32, ptr %46, i64 %48
  call void @_ZL3mixRjjS_i(ptr noundef nonnull align 4 dereferenceable(4) %40, i32 noundef %45, ptr noundef nonnull align 4 dereferenceable(4) %49, i32 noundef 8) #4
  %50 = load ptr, ptr %6, align 8
  %51 = load i32, ptr %9, align 4
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds i32, ptr %50, i64 %52
  %54 = load ptr, ptr %6, align 8
  %55 = load i32, ptr %10, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds i32, ptr %54, i64 %56
  %58 = load i32, ptr %57, align 4
  %59 = load ptr, ptr %6, align 8
  %60 = load i32, ptr %8, align 4
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds i32, ptr %59, i64 %61
  call void @_ZL3mixRjjS_i(ptr noundef nonnull align 4 dereferenceable(4) %53, i32 noundef %58, ptr noundef nonnull align 4 dereferenceable(4) %62, i32 noundef 7) #4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: convergent mustprogress noinline nounwind
define internal void @_ZL3mixRjjS_i(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1, ptr noundef nonnull align 4 dereferenceable(4) %2, i32 noundef %3) #2 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %9 = load i32, ptr %6, align 4
  %10 = load ptr, ptr %5, align 8, !nonnull !9, !align !10
  %11 = load i32, ptr %10, align 4
  %12 = add i32 %11, %9
  store i32 %12, ptr %10, align 4
  %13 = load ptr, ptr %5, align 8, !nonnull !9, !align !10
  %14 = load i32, ptr %13, align 4
  %15 = load ptr, ptr %7, align 8, !nonnull !9, !align !10
  %16 = load i32, ptr %15, align 4
  %17 = xor i32 %16, %14
  store i32 %17, ptr %15, align 4
  %18 = load ptr, ptr %7, align 8, !nonnull !9, !align !10
  %19 = load i32, ptr %18, align 4
  %20 = load i32, ptr %8, align 4
  %21 = shl i32 %19, %20
  %22 = load ptr, ptr %7, align 8, !nonnull !9, !align !10
  %23 = load i32, ptr %22, align 4
  %24 = load i32, ptr %8, align 4
  %25 = sub nsw i32 32, %24
  %26 = lshr i32 %23, %25
  %27 = or i32 %21, %26
  %28 = load ptr, ptr %7, align 8, !nonnull !9, !align !10
  store i32 %27, ptr %28, align 4
  ret void
}

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" }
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
!9 = !{}
!10 = !{i64 4}
