; FLAGS: -mcpu=sm_100 -mattr=+ptx87 --opt=3 --libdevice
; ModuleID = 'nbody.cu'
source_filename = "nbody.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Body = type { float, float, float, float }
%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }

@_ZZ5nbodyE4tile = internal addrspace(3) global [128 x %struct.Body] undef, align 16
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @nbody(ptr noundef %0, ptr noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.Body, align 16
  %8 = alloca %struct.Body, align 16
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca %struct.Body, align 16
  %12 = alloca %struct.Body, align 16
  %13 = alloca %struct.Body, align 16
  %14 = alloca %struct.Body, align 16
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %15 = load ptr, ptr %4, align 8
  %16 = call noundef i32 @_ZL11globalIndexv() #7
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds %struct.Body, ptr %15, i64 %17
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %7, ptr align 16 %18, i64 16, i1 false)
  call void @llvm.memset.p0.i64(ptr align 16 %8, i8 0, i64 16, i1 false)
  store i32 0, ptr %9, align 4
  br label %19

19:                                               ; preds = %53, %3
  %20 = load i32, ptr %9, align 4
  %21 = load i32, ptr %6, align 4
  %22 = icmp slt i32 %20, %21
  br i1 %22, label %23, label %56

23:                                               ; preds = %19
  %24 = load ptr, ptr %4, align 8
  %25 = load i32, ptr %9, align 4
  %26 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %27 = add i32 %25, %26
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds nuw %struct.Body, ptr %24, i64 %28
  %30 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds nuw [128 x %struct.Body], ptr addrspacecast (ptr addrspace(3) @_ZZ5nbodyE4tile to ptr), i64 0, i64 %31
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %32, ptr align 16 %29, i64 16, i1 false)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %10, align 4
  br label %33

33:                                               ; preds = %49, %23
  %34 = load i32, ptr %10, align 4
  %35 = icmp slt i32 %34, 128
  br i1 %35, label %36, label %52

36:                                               ; preds = %33
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %12, ptr align 16 %7, i64 16, i1 false)
  %37 = load i32, ptr %10, align 4
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds [128 x %struct.Body], ptr addrspacecast (ptr addrspace(3) @_ZZ5nbodyE4tile to ptr), i64 0, i64 %38
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %13, ptr align 16 %39, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %14, ptr align 16 %8, i64 16, i1 false)
  %40 = call %struct.Body @_ZL4pull4BodyS_S_(ptr noundef byval(%struct.Body) align 16 %12, ptr noundef byval(%struct.Body) align 16 %13, ptr noundef byval(%struct.Body) align 16 %14) #7
  %41 = getelementptr inbounds nuw %struct.Body, ptr %11, i32 0, i32 0
  %42 = extractvalue %struct.Body %40, 0
  store float %42, ptr %41, align 16
  %43 = getelementptr inbounds nuw %struct.Body, ptr %11, i32 0, i32 1
  %44 = extractvalue %struct.Body %40, 1
  store float %44, ptr %43, align 4
  %45 = getelementptr inbounds nuw %struct.Body, ptr %11, i32 0, i32 2
  %46 = extractvalue %struct.Body %40, 2
  store float %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw %struct.Body, ptr %11, i32 0, i32 3
  %48 = extractvalue %struct.Body %40, 3
  store float %48, ptr %47, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %8, ptr align 16 %11, i64 16, i1 false)
  br label %49

49:                                               ; preds = %36
  %50 = load i32, ptr %10, align 4
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %10, align 4
  br label %33, !llvm.loop !4

52:                                               ; preds = %33
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %53

53:                                               ; preds = %52
  %54 = load i32, ptr %9, align 4
  %55 = add nsw i32 %54, 128
  store i32 %55, ptr %9, align 4
  br label %19, !llvm.loop !6

56:                                               ; preds = %19
  %57 = load ptr, ptr %5, align 8
  %58 = call noundef i32 @_ZL11globalIndexv() #7
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds %struct.Body, ptr %57, i64 %59
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %60, ptr align 16 %8, i64 16, i1 false)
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

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

; Function Attrs: convergent mustprogress noinline nounwind
define internal %struct.Body @_ZL4pull4BodyS_S_(ptr noundef byval(%struct.Body) align 16 %0, ptr noundef byval(%struct.Body) align 16 %1, ptr noundef byval(%struct.Body) align 16 %2) #1 {
  %4 = alloca %struct.Body, align 16
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca float, align 4
  %9 = alloca float, align 4
  %10 = getelementptr inbounds nuw %struct.Body, ptr %1, i32 0, i32 0
  %11 = load float, ptr %10, align 16
  %12 = getelementptr inbounds nuw %struct.Body, ptr %0, i32 0, i32 0
  %13 = load float, ptr %12, align 16
  %14 = fsub contract float %11, %13
  store float %14, ptr %5, align 4
  %15 = getelementptr inbounds nuw %struct.Body, ptr %1, i32 0, i32 1
  %16 = load float, ptr %15, align 4
  %17 = getelementptr inbounds nuw %struct.Body, ptr %0, i32 0, i32 1
  %18 = load float, ptr %17, align 4
  %19 = fsub contract float %16, %18
  store float %19, ptr %6, align 4
  %20 = getelementptr inbounds nuw %struct.Body, ptr %1, i32 0, i32 2
  %21 = load float, ptr %20, align 8
  %22 = getelementptr inbounds nuw %struct.Body, ptr %0, i32 0, i32 2
  %23 = load float, ptr %22, align 8
  %24 = fsub contract float %21, %23
  store float %24, ptr %7, align 4
  %25 = load float, ptr %5, align 4
  %26 = load float, ptr %5, align 4
  %27 = fmul contract float %25, %26
  %28 = load float, ptr %6, align 4
  %29 = load float, ptr %6, align 4
  %30 = fmul contract float %28, %29
  %31 = fadd contract float %27, %30
  %32 = load float, ptr %7, align 4
  %33 = load float, ptr %7, align 4
  %34 = fmul contract float %32, %33
  %35 = fadd contract float %31, %34
  %36 = fadd contract float %35, 0x3F1A36E2E0000000
  %37 = call contract float @__nv_rsqrtf(float noundef %36) #7
  store float %37, ptr %8, align 4
  %38 = getelementptr inbounds nuw %struct.Body, ptr %1, i32 0, i32 3
  %39 = load float, ptr %38, align 4
  %40 = load float, ptr %8, align 4
  %41 = fmul contract float %39, %40
  %42 = load float, ptr %8, align 4
  %43 = fmul contract float %41, %42
  %44 = load float, ptr %8, align 4
  %45 = fmul contract float %43, %44
  store float %45, ptr %9, align 4
  %46 = getelementptr inbounds nuw %struct.Body, ptr %4, i32 0, i32 0
  %47 = getelementptr inbounds nuw %struct.Body, ptr %2, i32 0, i32 0
  %48 = load float, ptr %47, align 16
  %49 = load float, ptr %5, align 4
  %50 = load float, ptr %9, align 4
  %51 = fmul contract float %49, %50
  %52 = fadd contract float %48, %51
  store float %52, ptr %46, align 16
  %53 = getelementptr inbounds nuw %struct.Body, ptr %4, i32 0, i32 1
  %54 = getelementptr inbounds nuw %struct.Body, ptr %2, i32 0, i32 1
  %55 = load float, ptr %54, align 4
  %56 = load float, ptr %6, align 4
  %57 = load float, ptr %9, align 4
  %58 = fmul contract float %56, %57
  %59 = fadd contract float %55, %58
  store float %59, ptr %53, align 4
  %60 = getelementptr inbounds nuw %struct.Body, ptr %4, i32 0, i32 2
  %61 = getelementptr inbounds nuw %struct.Body, ptr %2, i32 0, i32 2
  %62 = load float, ptr %61, align 8
  %63 = load float, ptr %7, align 4
  %64 = load float, ptr %9, align 4
  %65 = fmul contract float %63, %64
  %66 = fadd contract float %62, %65
  store float %66, ptr %60, align 8
  %67 = getelementptr inbounds nuw %struct.Body, ptr %4, i32 0, i32 3
  store float 0.000000e+00, ptr %67, align 4
  %68 = load %struct.Body, ptr %4, align 16
  ret %struct.Body %68
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

; Function Attrs: convergent nounwind
declare dso_local float @__nv_rsqrtf(float noundef) #6

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_100" "target-features"="+ptx87,+sm_100" }
attributes #7 = { convergent nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
