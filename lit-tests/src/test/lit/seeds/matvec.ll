; A double-precision matrix times a vector, a thread per row.

; RUN: jllc -mcpu=sm_80 -mattr=+ptx78 %s -o %t.ptx
; RUN: FileCheck %s < %t.ptx
; RUN: %if ptxas-sm_80 %{ %ptxas-verify < %t.ptx %}
; RUN: jllc -mcpu=sm_80 -mattr=+ptx78 --opt=3 --verify-each %s -o - | FileCheck %s --check-prefix=OPT

; CHECK-LABEL: .entry matrixVectorMultiplicationKernel(
; CHECK: fma.rn.f64

; Unrolled by four, with two stepped pointers, and a loop for the remainder.
; OPT-NOT:     {{local|call}}
; OPT:         ld.global.b64 {{.*}}, [[[ROW:%rd[0-9]+]]];
; OPT-COUNT-3: fma.rn.f64
; OPT:         ld.global.b64 {{.*}}, [[[ROW]]+24];
; OPT:         fma.rn.f64
; OPT:         add.s64 [[ROW]], [[ROW]], 32;
; OPT:         fma.rn.f64
; OPT-NOT:     fma

source_filename = "matvec.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_threadIdx_t = type { i8 }

$_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv = comdat any

$_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv = comdat any

$_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv = comdat any

@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local ptx_kernel void @matrixVectorMultiplicationKernel(ptr noundef %matrix, ptr noundef %vector, ptr noundef %result, i32 noundef %rows, i32 noundef %cols) #0 {
entry:
  %matrix.addr = alloca ptr, align 8
  %vector.addr = alloca ptr, align 8
  %result.addr = alloca ptr, align 8
  %rows.addr = alloca i32, align 4
  %cols.addr = alloca i32, align 4
  %row = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %sum = alloca double, align 8
  %col = alloca i32, align 4
  store ptr %matrix, ptr %matrix.addr, align 8, !tbaa !8
  store ptr %vector, ptr %vector.addr, align 8, !tbaa !8
  store ptr %result, ptr %result.addr, align 8, !tbaa !8
  store i32 %rows, ptr %rows.addr, align 4, !tbaa !4
  store i32 %cols, ptr %cols.addr, align 4, !tbaa !4
  call void @llvm.lifetime.start.p0(ptr %row) #4
  %call = call noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #5
  %call1 = call noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #5
  %mul = mul i32 %call, %call1
  %call2 = call noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #5
  %add = add i32 %mul, %call2
  store i32 %add, ptr %row, align 4, !tbaa !4
  %0 = load i32, ptr %row, align 4, !tbaa !4
  %1 = load i32, ptr %rows.addr, align 4, !tbaa !4
  %cmp = icmp sge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %sum) #4
  store double 0.000000e+00, ptr %sum, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %col) #4
  store i32 0, ptr %col, align 4, !tbaa !4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %2 = load i32, ptr %col, align 4, !tbaa !4
  %3 = load i32, ptr %cols.addr, align 4, !tbaa !4
  %cmp3 = icmp slt i32 %2, %3
  br i1 %cmp3, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %col) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %matrix.addr, align 8, !tbaa !8
  %5 = load i32, ptr %row, align 4, !tbaa !4
  %6 = load i32, ptr %cols.addr, align 4, !tbaa !4
  %mul4 = mul nsw i32 %5, %6
  %7 = load i32, ptr %col, align 4, !tbaa !4
  %add5 = add nsw i32 %mul4, %7
  %idxprom = sext i32 %add5 to i64
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom
  %8 = load double, ptr %arrayidx, align 8, !tbaa !11
  %9 = load ptr, ptr %vector.addr, align 8, !tbaa !8
  %10 = load i32, ptr %col, align 4, !tbaa !4
  %idxprom6 = sext i32 %10 to i64
  %arrayidx7 = getelementptr inbounds double, ptr %9, i64 %idxprom6
  %11 = load double, ptr %arrayidx7, align 8, !tbaa !11
  %mul8 = fmul contract double %8, %11
  %12 = load double, ptr %sum, align 8, !tbaa !11
  %add9 = fadd contract double %12, %mul8
  store double %add9, ptr %sum, align 8, !tbaa !11
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %col, align 4, !tbaa !4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %col, align 4, !tbaa !4
  br label %for.cond, !llvm.loop !13

for.end:                                          ; preds = %for.cond.cleanup
  %14 = load double, ptr %sum, align 8, !tbaa !11
  %15 = load ptr, ptr %result.addr, align 8, !tbaa !8
  %16 = load i32, ptr %row, align 4, !tbaa !4
  %idxprom10 = sext i32 %16 to i64
  %arrayidx11 = getelementptr inbounds double, ptr %15, i64 %idxprom10
  store double %14, ptr %arrayidx11, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(ptr %sum) #4
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %row) #4
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup, %cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv() #2 comdat align 2 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  ret i32 %0
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv() #2 comdat align 2 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  ret i32 %0
}

; Function Attrs: alwaysinline convergent mustprogress nounwind
define linkonce_odr dso_local noundef i32 @_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv() #2 comdat align 2 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %0
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx78,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { alwaysinline convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx78,+sm_80" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { convergent nounwind }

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
!9 = !{!"p1 double", !10, i64 0}
!10 = !{!"any pointer", !6, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"double", !6, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
