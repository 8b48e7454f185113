; FLAGS: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_100a -mattr=+ptx87 -nvptx-short-ptr -fp-contract=fast
; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: nounwind
define ptx_kernel void @matmul(ptr addrspace(1) %0, ptr addrspace(1) %1, ptr addrspace(1) %2, i32 %3, i32 %4, ptr addrspace(1) readnone captures(none) %5, ptr addrspace(1) readnone captures(none) %6) local_unnamed_addr #0 !dbg !4 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !7
  %9 = icmp samesign ult i32 %8, 32, !dbg !7
  tail call void asm sideeffect "@$0 tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [$1], 128;", "b,r"(i1 %9, ptr addrspace(3) @global_smem) #5, !dbg !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !7
  %10 = load i32, ptr addrspace(3) @global_smem, align 16, !dbg !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !7
  tail call void asm sideeffect "@$0 tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;", "b"(i1 %9) #5, !dbg !7
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !8
  %12 = shl i32 %11, 7, !dbg !9
  %13 = and i32 %8, 127, !dbg !10
  %14 = lshr i32 %8, 2, !dbg !10
  %15 = and i32 %14, 31, !dbg !10
  %16 = and i32 %8, 112, !dbg !10
  %17 = lshr exact i32 %16, 4, !dbg !10
  %18 = or disjoint i32 %17, 8, !dbg !10
  %19 = or disjoint i32 %17, 16, !dbg !10
  %20 = or disjoint i32 %17, 24, !dbg !10
  %21 = or disjoint i32 %15, %12, !dbg !11
  %22 = or disjoint i32 %21, 32, !dbg !11
  %23 = or disjoint i32 %21, 64, !dbg !11
  %24 = or disjoint i32 %21, 96, !dbg !11
  %25 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y(), !dbg !12
  %26 = shl nuw nsw i32 %25, 7, !dbg !13
  %27 = shl nuw nsw i32 %8, 3, !dbg !14
  %28 = and i32 %27, 120, !dbg !14
  %29 = or disjoint i32 %28, %26, !dbg !15
  %30 = and i32 %8, 3, !dbg !16
  %31 = shl nuw nsw i32 %30, 3, !dbg !16
  %32 = mul i32 %4, %21, !dbg !17
  %33 = mul i32 %4, %22, !dbg !17
  %34 = mul i32 %4, %23, !dbg !17
  %35 = mul i32 %4, %24, !dbg !17
  %36 = sext i32 %32 to i64, !dbg !18
  %37 = getelementptr bfloat, ptr addrspace(1) %0, i64 %36, !dbg !18
  %38 = sext i32 %33 to i64, !dbg !18
  %39 = getelementptr bfloat, ptr addrspace(1) %0, i64 %38, !dbg !18
  %40 = sext i32 %34 to i64, !dbg !18
  %41 = getelementptr bfloat, ptr addrspace(1) %0, i64 %40, !dbg !18
  %42 = sext i32 %35 to i64, !dbg !18
  %43 = getelementptr bfloat, ptr addrspace(1) %0, i64 %42, !dbg !18
  %44 = lshr i32 %8, 5, !dbg !19
  %45 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %44, i32 0, i32 31), !dbg !19
  %46 = shl i32 %45, 21, !dbg !19
  %47 = and i32 %46, 6291456, !dbg !19
  %48 = add i32 %47, %10, !dbg !19
  tail call void asm sideeffect "@$0 tcgen05.st.sync.aligned.32x32b.x128.b32 [$1 + 0], {$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34, $35, $36, $37, $38, $39, $40, $41, $42, $43, $44, $45, $46, $47, $48, $49, $50, $51, $52, $53, $54, $55, $56, $57, $58, $59, $60, $61, $62, $63, $64, $65, $66, $67, $68, $69, $70, $71, $72, $73, $74, $75, $76, $77, $78, $79, $80, $81, $82, $83, $84, $85, $86, $87, $88, $89, $90, $91, $92, $93, $94, $95, $96, $97, $98, $99, $100, $101, $102, $103, $104, $105, $106, $107, $108, $109, $110, $111, $112, $113, $114, $115, $116, $117, $118, $119, $120, $121, $122, $123, $124, $125, $126, $127, $128, $129};", "b,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r"(i1 true, i32 %48, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00) #5, !dbg !19
  tail call void @llvm.nvvm.tcgen05.wait.st(), !dbg !19
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !19
  %49 = icmp eq i32 %13, 0, !dbg !20
  tail call void asm sideeffect "@$0 mbarrier.init.shared::cta.b64 [$1], 1;", "b,r"(i1 %49, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 49152)) #5, !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  tail call void asm sideeffect "@$0 mbarrier.init.shared::cta.b64 [$1], 1;", "b,r"(i1 %49, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 49160)) #5, !dbg !20
  %50 = icmp sgt i32 %4, 0, !dbg !20
  %51 = zext nneg i32 %31 to i64, !dbg !21
  %52 = getelementptr bfloat, ptr addrspace(1) %37, i64 %51, !dbg !21
  %53 = getelementptr bfloat, ptr addrspace(1) %39, i64 %51, !dbg !21
  %54 = getelementptr bfloat, ptr addrspace(1) %41, i64 %51, !dbg !21
  %55 = getelementptr bfloat, ptr addrspace(1) %43, i64 %51, !dbg !21
  %56 = shl nuw nsw i32 %8, 4, !dbg !22
  %57 = and i32 %56, 2032, !dbg !22
  %58 = and i32 %8, 24, !dbg !22
  %59 = shl nuw nsw i32 %58, 1, !dbg !22
  %60 = xor i32 %57, %59, !dbg !22
  %61 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %60, !dbg !22
  %62 = select i1 %50, i32 16, i32 0, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %61, ptr addrspace(1) %52, i32 %62) #5, !dbg !22
  %63 = or disjoint i32 %60, 2048, !dbg !22
  %64 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %63, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %64, ptr addrspace(1) %53, i32 %62) #5, !dbg !22
  %65 = or disjoint i32 %60, 4096, !dbg !22
  %66 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %65, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %66, ptr addrspace(1) %54, i32 %62) #5, !dbg !22
  %67 = or disjoint i32 %60, 6144, !dbg !22
  %68 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %67, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %68, ptr addrspace(1) %55, i32 %62) #5, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  %69 = mul i32 %3, %17, !dbg !23
  %70 = mul i32 %3, %18, !dbg !23
  %71 = mul i32 %3, %19, !dbg !23
  %72 = mul i32 %3, %20, !dbg !23
  %73 = sext i32 %69 to i64, !dbg !24
  %74 = getelementptr bfloat, ptr addrspace(1) %1, i64 %73, !dbg !24
  %75 = sext i32 %70 to i64, !dbg !24
  %76 = getelementptr bfloat, ptr addrspace(1) %1, i64 %75, !dbg !24
  %77 = sext i32 %71 to i64, !dbg !24
  %78 = getelementptr bfloat, ptr addrspace(1) %1, i64 %77, !dbg !24
  %79 = sext i32 %72 to i64, !dbg !24
  %80 = getelementptr bfloat, ptr addrspace(1) %1, i64 %79, !dbg !24
  %81 = zext nneg i32 %29 to i64, !dbg !25
  %82 = getelementptr bfloat, ptr addrspace(1) %74, i64 %81, !dbg !25
  %83 = getelementptr bfloat, ptr addrspace(1) %76, i64 %81, !dbg !25
  %84 = getelementptr bfloat, ptr addrspace(1) %78, i64 %81, !dbg !25
  %85 = getelementptr bfloat, ptr addrspace(1) %80, i64 %81, !dbg !25
  %86 = and i32 %56, 112, !dbg !26
  %87 = shl nuw nsw i32 %16, 3, !dbg !26
  %88 = shl nuw nsw i32 %8, 9, !dbg !26
  %89 = and i32 %88, 4096, !dbg !26
  %90 = or disjoint i32 %86, %87, !dbg !26
  %91 = xor i32 %90, %16, !dbg !26
  %92 = or disjoint i32 %91, %89, !dbg !26
  %93 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %92, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %93, ptr addrspace(1) %82, i32 %62) #5, !dbg !26
  %94 = or disjoint i32 %92, 1024, !dbg !26
  %95 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %94, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %95, ptr addrspace(1) %83, i32 %62) #5, !dbg !26
  %96 = or disjoint i32 %92, 2048, !dbg !26
  %97 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %96, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %97, ptr addrspace(1) %84, i32 %62) #5, !dbg !26
  %98 = or disjoint i32 %92, 3072, !dbg !26
  %99 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %98, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %99, ptr addrspace(1) %85, i32 %62) #5, !dbg !26
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !26
  %100 = icmp sgt i32 %4, 32, !dbg !20
  %101 = or disjoint i32 %31, 32, !dbg !27
  %102 = or disjoint i32 %17, 32, !dbg !27
  %103 = or disjoint i32 %17, 40, !dbg !27
  %104 = or disjoint i32 %17, 48, !dbg !27
  %105 = or disjoint i32 %17, 56, !dbg !27
  %106 = zext nneg i32 %101 to i64, !dbg !21
  %107 = getelementptr bfloat, ptr addrspace(1) %37, i64 %106, !dbg !21
  %108 = getelementptr bfloat, ptr addrspace(1) %39, i64 %106, !dbg !21
  %109 = getelementptr bfloat, ptr addrspace(1) %41, i64 %106, !dbg !21
  %110 = getelementptr bfloat, ptr addrspace(1) %43, i64 %106, !dbg !21
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !22
  %111 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %60, !dbg !22
  %112 = select i1 %100, i32 16, i32 0, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %111, ptr addrspace(1) %107, i32 %112) #5, !dbg !22
  %113 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %63, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %113, ptr addrspace(1) %108, i32 %112) #5, !dbg !22
  %114 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %65, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %114, ptr addrspace(1) %109, i32 %112) #5, !dbg !22
  %115 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %67, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %115, ptr addrspace(1) %110, i32 %112) #5, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  %116 = mul i32 %3, %102, !dbg !23
  %117 = mul i32 %3, %103, !dbg !23
  %118 = mul i32 %3, %104, !dbg !23
  %119 = mul i32 %3, %105, !dbg !23
  %120 = sext i32 %116 to i64, !dbg !24
  %121 = getelementptr bfloat, ptr addrspace(1) %1, i64 %120, !dbg !24
  %122 = sext i32 %117 to i64, !dbg !24
  %123 = getelementptr bfloat, ptr addrspace(1) %1, i64 %122, !dbg !24
  %124 = sext i32 %118 to i64, !dbg !24
  %125 = getelementptr bfloat, ptr addrspace(1) %1, i64 %124, !dbg !24
  %126 = sext i32 %119 to i64, !dbg !24
  %127 = getelementptr bfloat, ptr addrspace(1) %1, i64 %126, !dbg !24
  %128 = getelementptr bfloat, ptr addrspace(1) %121, i64 %81, !dbg !25
  %129 = getelementptr bfloat, ptr addrspace(1) %123, i64 %81, !dbg !25
  %130 = getelementptr bfloat, ptr addrspace(1) %125, i64 %81, !dbg !25
  %131 = getelementptr bfloat, ptr addrspace(1) %127, i64 %81, !dbg !25
  %132 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %92, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %132, ptr addrspace(1) %128, i32 %112) #5, !dbg !26
  %133 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %94, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %133, ptr addrspace(1) %129, i32 %112) #5, !dbg !26
  %134 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %96, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %134, ptr addrspace(1) %130, i32 %112) #5, !dbg !26
  %135 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %98, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %135, ptr addrspace(1) %131, i32 %112) #5, !dbg !26
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !26
  %136 = icmp sgt i32 %4, 64, !dbg !20
  tail call void @llvm.nvvm.cp.async.wait.group(i32 2), !dbg !22
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !22
  %137 = icmp eq i32 %45, 0, !dbg !19
  %138 = and i1 %50, %137, !dbg !19
  br i1 %138, label %139, label %152, !dbg !19

139:                                              ; preds = %7
  %140 = tail call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1), !dbg !19
  %141 = extractvalue { i32, i1 } %140, 1, !dbg !19
  %142 = lshr exact i32 ptrtoint (ptr addrspace(3) @global_smem to i32), 4, !dbg !19
  %143 = and i32 %142, 16383, !dbg !19
  %144 = zext nneg i32 %143 to i64, !dbg !19
  %145 = lshr exact i32 ptrtoint (ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576) to i32), 4, !dbg !19
  %146 = and i32 %145, 16383, !dbg !19
  %147 = zext nneg i32 %146 to i64, !dbg !19
  %148 = or disjoint i64 %144, -9223301530671644672, !dbg !19
  %149 = or disjoint i64 %147, 4611756662066249728, !dbg !19
  tail call void asm sideeffect "@$5 tcgen05.mma.cta_group::1.kind::f16 [ $0 + 0 ], $1, $2, $3, $4;", "r,l,l,r,b,b"(i32 %10, i64 %148, i64 %149, i32 136381584, i1 false, i1 %141) #5, !dbg !19
  %150 = add nuw nsw i64 %144, -9223301530671644670, !dbg !19
  %151 = add nuw nsw i64 %147, 4611756662066249856, !dbg !19
  tail call void asm sideeffect "@$5 tcgen05.mma.cta_group::1.kind::f16 [ $0 + 0 ], $1, $2, $3, $4;", "r,l,l,r,b,b"(i32 %10, i64 %150, i64 %151, i32 136381584, i1 true, i1 %141) #5, !dbg !19
  tail call void asm sideeffect "@$0 tcgen05.commit.cta_group::1.mbarrier::arrive::one.b64 [$1];", "b,l"(i1 %141, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 49152)) #5, !dbg !19
  br label %152, !dbg !19

152:                                              ; preds = %139, %7
  %153 = or disjoint i32 %31, 64, !dbg !27
  %154 = or disjoint i32 %17, 64, !dbg !27
  %155 = or disjoint i32 %17, 72, !dbg !27
  %156 = or disjoint i32 %17, 80, !dbg !27
  %157 = or disjoint i32 %17, 88, !dbg !27
  %158 = zext nneg i32 %153 to i64, !dbg !21
  %159 = getelementptr bfloat, ptr addrspace(1) %37, i64 %158, !dbg !21
  %160 = getelementptr bfloat, ptr addrspace(1) %39, i64 %158, !dbg !21
  %161 = getelementptr bfloat, ptr addrspace(1) %41, i64 %158, !dbg !21
  %162 = getelementptr bfloat, ptr addrspace(1) %43, i64 %158, !dbg !21
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !22
  %163 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %60, !dbg !22
  %164 = select i1 %136, i32 16, i32 0, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %163, ptr addrspace(1) %159, i32 %164) #5, !dbg !22
  %165 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %63, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %165, ptr addrspace(1) %160, i32 %164) #5, !dbg !22
  %166 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %65, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %166, ptr addrspace(1) %161, i32 %164) #5, !dbg !22
  %167 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %67, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %167, ptr addrspace(1) %162, i32 %164) #5, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  %168 = mul i32 %3, %154, !dbg !23
  %169 = mul i32 %3, %155, !dbg !23
  %170 = mul i32 %3, %156, !dbg !23
  %171 = mul i32 %3, %157, !dbg !23
  %172 = sext i32 %168 to i64, !dbg !24
  %173 = getelementptr bfloat, ptr addrspace(1) %1, i64 %172, !dbg !24
  %174 = sext i32 %169 to i64, !dbg !24
  %175 = getelementptr bfloat, ptr addrspace(1) %1, i64 %174, !dbg !24
  %176 = sext i32 %170 to i64, !dbg !24
  %177 = getelementptr bfloat, ptr addrspace(1) %1, i64 %176, !dbg !24
  %178 = sext i32 %171 to i64, !dbg !24
  %179 = getelementptr bfloat, ptr addrspace(1) %1, i64 %178, !dbg !24
  %180 = getelementptr bfloat, ptr addrspace(1) %173, i64 %81, !dbg !25
  %181 = getelementptr bfloat, ptr addrspace(1) %175, i64 %81, !dbg !25
  %182 = getelementptr bfloat, ptr addrspace(1) %177, i64 %81, !dbg !25
  %183 = getelementptr bfloat, ptr addrspace(1) %179, i64 %81, !dbg !25
  %184 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 40960), i32 %92, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %184, ptr addrspace(1) %180, i32 %164) #5, !dbg !26
  %185 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 40960), i32 %94, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %185, ptr addrspace(1) %181, i32 %164) #5, !dbg !26
  %186 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 40960), i32 %96, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %186, ptr addrspace(1) %182, i32 %164) #5, !dbg !26
  %187 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 40960), i32 %98, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %187, ptr addrspace(1) %183, i32 %164) #5, !dbg !26
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !26
  %188 = add i32 %4, -32, !dbg !20
  %invariant.gep = getelementptr bfloat, ptr addrspace(1) %1, i64 %81, !dbg !20
  %189 = icmp sgt i32 %188, 0, !dbg !20
  br i1 %189, label %.lr.ph, label %._crit_edge, !dbg !20

.lr.ph:                                           ; preds = %152
  %190 = add i32 %4, -96
  br label %191, !dbg !20

191:                                              ; preds = %.lr.ph, %222
  %192 = phi i32 [ 0, %.lr.ph ], [ %197, %222 ]
  %193 = phi ptr addrspace(3) [ getelementptr (i8, ptr addrspace(3) @global_smem, i32 49152), %.lr.ph ], [ %203, %222 ]
  %194 = phi i32 [ 0, %.lr.ph ], [ %202, %222 ]
  %195 = phi i32 [ 2, %.lr.ph ], [ %230, %222 ]
  %196 = phi i32 [ 1, %.lr.ph ], [ %225, %222 ]
  %197 = phi i32 [ 0, %.lr.ph ], [ %227, %222 ]
  %198 = phi i32 [ 0, %.lr.ph ], [ %262, %222 ]
  %199 = icmp slt i32 %198, %190, !dbg !20
  %200 = add i32 %194, 1, !dbg !20
  %201 = icmp sgt i32 %200, 2, !dbg !20
  %202 = select i1 %201, i32 0, i32 %200, !dbg !20
  tail call void @llvm.nvvm.cp.async.wait.group(i32 2), !dbg !22
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !22
  %203 = getelementptr i64, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 49152), i32 %196, !dbg !20
  br i1 %137, label %204, label %222, !dbg !19

204:                                              ; preds = %191
  %205 = shl i32 %202, 12, !dbg !22
  %206 = getelementptr bfloat, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %205, !dbg !26
  %207 = getelementptr bfloat, ptr addrspace(3) @global_smem, i32 %205, !dbg !22
  %208 = tail call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1), !dbg !19
  %209 = extractvalue { i32, i1 } %208, 1, !dbg !19
  %210 = ptrtoint ptr addrspace(3) %207 to i32, !dbg !19
  %211 = lshr exact i32 %210, 4, !dbg !19
  %212 = and i32 %211, 16383, !dbg !19
  %213 = zext nneg i32 %212 to i64, !dbg !19
  %214 = ptrtoint ptr addrspace(3) %206 to i32, !dbg !19
  %215 = lshr exact i32 %214, 4, !dbg !19
  %216 = and i32 %215, 16383, !dbg !19
  %217 = zext nneg i32 %216 to i64, !dbg !19
  %218 = or disjoint i64 %213, -9223301530671644672, !dbg !19
  %219 = or disjoint i64 %217, 4611756662066249728, !dbg !19
  tail call void asm sideeffect "@$5 tcgen05.mma.cta_group::1.kind::f16 [ $0 + 0 ], $1, $2, $3, $4;", "r,l,l,r,b,b"(i32 %10, i64 %218, i64 %219, i32 136381584, i1 true, i1 %209) #5, !dbg !19
  %220 = add nuw nsw i64 %213, -9223301530671644670, !dbg !19
  %221 = add nuw nsw i64 %217, 4611756662066249856, !dbg !19
  tail call void asm sideeffect "@$5 tcgen05.mma.cta_group::1.kind::f16 [ $0 + 0 ], $1, $2, $3, $4;", "r,l,l,r,b,b"(i32 %10, i64 %220, i64 %221, i32 136381584, i1 true, i1 %209) #5, !dbg !19
  tail call void asm sideeffect "@$0 tcgen05.commit.cta_group::1.mbarrier::arrive::one.b64 [$1];", "b,l"(i1 %209, ptr addrspace(3) %203) #5, !dbg !19
  br label %222, !dbg !19

222:                                              ; preds = %204, %191
  tail call void asm sideeffect "\0A{\0A\09.reg .pred complete;\0A\09waitLoop:\0A\09mbarrier.try_wait.parity.shared.b64 complete, [$0], $1;\0A\09@!complete bra.uni waitLoop;\0A}\0A", "r,r"(ptr addrspace(3) %193, i32 %192) #5, !dbg !19
  %223 = add i32 %196, 1, !dbg !19
  %224 = icmp sgt i32 %223, 1, !dbg !19
  %225 = select i1 %224, i32 0, i32 %223, !dbg !19
  %226 = zext i1 %224 to i32, !dbg !19
  %227 = xor i32 %197, %226, !dbg !19
  %228 = add i32 %195, 1, !dbg !20
  %229 = icmp sgt i32 %228, 2, !dbg !20
  %230 = select i1 %229, i32 0, i32 %228, !dbg !20
  %231 = add i32 %198, 96, !dbg !20
  %232 = or disjoint i32 %231, %31, !dbg !27
  %233 = or disjoint i32 %231, %17, !dbg !27
  %234 = or disjoint i32 %231, %18, !dbg !27
  %235 = or disjoint i32 %231, %19, !dbg !27
  %236 = or disjoint i32 %231, %20, !dbg !27
  %237 = sext i32 %232 to i64, !dbg !21
  %238 = getelementptr bfloat, ptr addrspace(1) %37, i64 %237, !dbg !21
  %239 = getelementptr bfloat, ptr addrspace(1) %39, i64 %237, !dbg !21
  %240 = getelementptr bfloat, ptr addrspace(1) %41, i64 %237, !dbg !21
  %241 = getelementptr bfloat, ptr addrspace(1) %43, i64 %237, !dbg !21
  %242 = shl i32 %230, 12, !dbg !22
  %243 = getelementptr bfloat, ptr addrspace(3) @global_smem, i32 %242, !dbg !22
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !22
  %244 = getelementptr inbounds nuw i8, ptr addrspace(3) %243, i32 %60, !dbg !22
  %245 = select i1 %199, i32 16, i32 0, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %244, ptr addrspace(1) %238, i32 %245) #5, !dbg !22
  %246 = getelementptr inbounds nuw i8, ptr addrspace(3) %243, i32 %63, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %246, ptr addrspace(1) %239, i32 %245) #5, !dbg !22
  %247 = getelementptr inbounds nuw i8, ptr addrspace(3) %243, i32 %65, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %247, ptr addrspace(1) %240, i32 %245) #5, !dbg !22
  %248 = getelementptr inbounds nuw i8, ptr addrspace(3) %243, i32 %67, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %248, ptr addrspace(1) %241, i32 %245) #5, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  %249 = mul i32 %233, %3, !dbg !23
  %250 = mul i32 %234, %3, !dbg !23
  %251 = mul i32 %235, %3, !dbg !23
  %252 = mul i32 %236, %3, !dbg !23
  %253 = sext i32 %249 to i64, !dbg !24
  %254 = sext i32 %250 to i64, !dbg !24
  %255 = sext i32 %251 to i64, !dbg !24
  %256 = sext i32 %252 to i64, !dbg !24
  %gep = getelementptr bfloat, ptr addrspace(1) %invariant.gep, i64 %253, !dbg !25
  %gep3 = getelementptr bfloat, ptr addrspace(1) %invariant.gep, i64 %254, !dbg !25
  %gep5 = getelementptr bfloat, ptr addrspace(1) %invariant.gep, i64 %255, !dbg !25
  %gep7 = getelementptr bfloat, ptr addrspace(1) %invariant.gep, i64 %256, !dbg !25
  %257 = getelementptr bfloat, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %242, !dbg !26
  %258 = getelementptr inbounds nuw i8, ptr addrspace(3) %257, i32 %92, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %258, ptr addrspace(1) %gep, i32 %245) #5, !dbg !26
  %259 = getelementptr inbounds nuw i8, ptr addrspace(3) %257, i32 %94, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %259, ptr addrspace(1) %gep3, i32 %245) #5, !dbg !26
  %260 = getelementptr inbounds nuw i8, ptr addrspace(3) %257, i32 %96, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %260, ptr addrspace(1) %gep5, i32 %245) #5, !dbg !26
  %261 = getelementptr inbounds nuw i8, ptr addrspace(3) %257, i32 %98, !dbg !26
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %261, ptr addrspace(1) %gep7, i32 %245) #5, !dbg !26
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !26
  %262 = add i32 %198, 32, !dbg !20
  %263 = icmp slt i32 %262, %188, !dbg !20
  br i1 %263, label %191, label %._crit_edge, !dbg !20

._crit_edge:                                      ; preds = %222, %152
  %.lcssa1 = phi ptr addrspace(3) [ getelementptr (i8, ptr addrspace(3) @global_smem, i32 49152), %152 ], [ %203, %222 ], !dbg !20
  %.lcssa = phi i32 [ 0, %152 ], [ %197, %222 ]
  br i1 %50, label %264, label %265, !dbg !20

264:                                              ; preds = %._crit_edge
  tail call void asm sideeffect "\0A{\0A\09.reg .pred complete;\0A\09waitLoop:\0A\09mbarrier.try_wait.parity.shared.b64 complete, [$0], $1;\0A\09@!complete bra.uni waitLoop;\0A}\0A", "r,r"(ptr addrspace(3) %.lcssa1, i32 %.lcssa) #5, !dbg !19
  br label %265, !dbg !20

265:                                              ; preds = %264, %._crit_edge
  %266 = or disjoint i32 %17, %12, !dbg !11
  %267 = or disjoint i32 %266, 120, !dbg !11
  %268 = or disjoint i32 %266, 112, !dbg !11
  %269 = or disjoint i32 %266, 104, !dbg !11
  %270 = or disjoint i32 %266, 96, !dbg !11
  %271 = or disjoint i32 %157, %12, !dbg !11
  %272 = or disjoint i32 %156, %12, !dbg !11
  %273 = or disjoint i32 %155, %12, !dbg !11
  %274 = or disjoint i32 %154, %12, !dbg !11
  %275 = or disjoint i32 %105, %12, !dbg !11
  %276 = or disjoint i32 %104, %12, !dbg !11
  %277 = or disjoint i32 %103, %12, !dbg !11
  %278 = or disjoint i32 %102, %12, !dbg !11
  %279 = or disjoint i32 %20, %12, !dbg !11
  %280 = or disjoint i32 %19, %12, !dbg !11
  %281 = or disjoint i32 %18, %12, !dbg !11
  %282 = inttoptr i32 %10 to ptr addrspace(6), !dbg !7
  tail call void @llvm.nvvm.cp.async.wait.group(i32 0), !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  tail call void asm sideeffect "@$0 mbarrier.inval.shared::cta.b64 [$1];", "b,r"(i1 %49, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 49152)) #5, !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  tail call void asm sideeffect "@$0 mbarrier.inval.shared::cta.b64 [$1];", "b,r"(i1 %49, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 49160)) #5, !dbg !20
  %283 = mul i32 %3, %266, !dbg !28
  %284 = mul i32 %3, %281, !dbg !28
  %285 = mul i32 %3, %280, !dbg !28
  %286 = mul i32 %3, %279, !dbg !28
  %287 = mul i32 %3, %278, !dbg !28
  %288 = mul i32 %3, %277, !dbg !28
  %289 = mul i32 %3, %276, !dbg !28
  %290 = mul i32 %3, %275, !dbg !28
  %291 = mul i32 %3, %274, !dbg !28
  %292 = mul i32 %3, %273, !dbg !28
  %293 = mul i32 %3, %272, !dbg !28
  %294 = mul i32 %3, %271, !dbg !28
  %295 = mul i32 %3, %270, !dbg !28
  %296 = mul i32 %3, %269, !dbg !28
  %297 = mul i32 %3, %268, !dbg !28
  %298 = mul i32 %3, %267, !dbg !28
  %299 = sext i32 %283 to i64, !dbg !29
  %300 = getelementptr bfloat, ptr addrspace(1) %2, i64 %299, !dbg !29
  %301 = sext i32 %284 to i64, !dbg !29
  %302 = getelementptr bfloat, ptr addrspace(1) %2, i64 %301, !dbg !29
  %303 = sext i32 %285 to i64, !dbg !29
  %304 = getelementptr bfloat, ptr addrspace(1) %2, i64 %303, !dbg !29
  %305 = sext i32 %286 to i64, !dbg !29
  %306 = getelementptr bfloat, ptr addrspace(1) %2, i64 %305, !dbg !29
  %307 = sext i32 %287 to i64, !dbg !29
  %308 = getelementptr bfloat, ptr addrspace(1) %2, i64 %307, !dbg !29
  %309 = sext i32 %288 to i64, !dbg !29
  %310 = getelementptr bfloat, ptr addrspace(1) %2, i64 %309, !dbg !29
  %311 = sext i32 %289 to i64, !dbg !29
  %312 = getelementptr bfloat, ptr addrspace(1) %2, i64 %311, !dbg !29
  %313 = sext i32 %290 to i64, !dbg !29
  %314 = getelementptr bfloat, ptr addrspace(1) %2, i64 %313, !dbg !29
  %315 = sext i32 %291 to i64, !dbg !29
  %316 = getelementptr bfloat, ptr addrspace(1) %2, i64 %315, !dbg !29
  %317 = sext i32 %292 to i64, !dbg !29
  %318 = getelementptr bfloat, ptr addrspace(1) %2, i64 %317, !dbg !29
  %319 = sext i32 %293 to i64, !dbg !29
  %320 = getelementptr bfloat, ptr addrspace(1) %2, i64 %319, !dbg !29
  %321 = sext i32 %294 to i64, !dbg !29
  %322 = getelementptr bfloat, ptr addrspace(1) %2, i64 %321, !dbg !29
  %323 = sext i32 %295 to i64, !dbg !29
  %324 = getelementptr bfloat, ptr addrspace(1) %2, i64 %323, !dbg !29
  %325 = sext i32 %296 to i64, !dbg !29
  %326 = getelementptr bfloat, ptr addrspace(1) %2, i64 %325, !dbg !29
  %327 = sext i32 %297 to i64, !dbg !29
  %328 = getelementptr bfloat, ptr addrspace(1) %2, i64 %327, !dbg !29
  %329 = sext i32 %298 to i64, !dbg !29
  %330 = getelementptr bfloat, ptr addrspace(1) %2, i64 %329, !dbg !29
  %331 = getelementptr bfloat, ptr addrspace(1) %300, i64 %81, !dbg !30
  %332 = getelementptr bfloat, ptr addrspace(1) %302, i64 %81, !dbg !30
  %333 = getelementptr bfloat, ptr addrspace(1) %304, i64 %81, !dbg !30
  %334 = getelementptr bfloat, ptr addrspace(1) %306, i64 %81, !dbg !30
  %335 = getelementptr bfloat, ptr addrspace(1) %308, i64 %81, !dbg !30
  %336 = getelementptr bfloat, ptr addrspace(1) %310, i64 %81, !dbg !30
  %337 = getelementptr bfloat, ptr addrspace(1) %312, i64 %81, !dbg !30
  %338 = getelementptr bfloat, ptr addrspace(1) %314, i64 %81, !dbg !30
  %339 = getelementptr bfloat, ptr addrspace(1) %316, i64 %81, !dbg !30
  %340 = getelementptr bfloat, ptr addrspace(1) %318, i64 %81, !dbg !30
  %341 = getelementptr bfloat, ptr addrspace(1) %320, i64 %81, !dbg !30
  %342 = getelementptr bfloat, ptr addrspace(1) %322, i64 %81, !dbg !30
  %343 = getelementptr bfloat, ptr addrspace(1) %324, i64 %81, !dbg !30
  %344 = getelementptr bfloat, ptr addrspace(1) %326, i64 %81, !dbg !30
  %345 = getelementptr bfloat, ptr addrspace(1) %328, i64 %81, !dbg !30
  %346 = getelementptr bfloat, ptr addrspace(1) %330, i64 %81, !dbg !30
  %347 = tail call { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } asm sideeffect "tcgen05.ld.sync.aligned.32x32b.x128.b32 {$0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34, $35, $36, $37, $38, $39, $40, $41, $42, $43, $44, $45, $46, $47, $48, $49, $50, $51, $52, $53, $54, $55, $56, $57, $58, $59, $60, $61, $62, $63, $64, $65, $66, $67, $68, $69, $70, $71, $72, $73, $74, $75, $76, $77, $78, $79, $80, $81, $82, $83, $84, $85, $86, $87, $88, $89, $90, $91, $92, $93, $94, $95, $96, $97, $98, $99, $100, $101, $102, $103, $104, $105, $106, $107, $108, $109, $110, $111, $112, $113, $114, $115, $116, $117, $118, $119, $120, $121, $122, $123, $124, $125, $126, $127}, [$128 + 0];", "=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,r"(i32 %48) #5, !dbg !19
  %348 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 0, !dbg !19
  %349 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 1, !dbg !19
  %350 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 2, !dbg !19
  %351 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 3, !dbg !19
  %352 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 4, !dbg !19
  %353 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 5, !dbg !19
  %354 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 6, !dbg !19
  %355 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 7, !dbg !19
  %356 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 8, !dbg !19
  %357 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 9, !dbg !19
  %358 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 10, !dbg !19
  %359 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 11, !dbg !19
  %360 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 12, !dbg !19
  %361 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 13, !dbg !19
  %362 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 14, !dbg !19
  %363 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 15, !dbg !19
  %364 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 16, !dbg !19
  %365 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 17, !dbg !19
  %366 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 18, !dbg !19
  %367 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 19, !dbg !19
  %368 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 20, !dbg !19
  %369 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 21, !dbg !19
  %370 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 22, !dbg !19
  %371 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 23, !dbg !19
  %372 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 24, !dbg !19
  %373 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 25, !dbg !19
  %374 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 26, !dbg !19
  %375 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 27, !dbg !19
  %376 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 28, !dbg !19
  %377 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 29, !dbg !19
  %378 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 30, !dbg !19
  %379 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 31, !dbg !19
  %380 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 32, !dbg !19
  %381 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 33, !dbg !19
  %382 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 34, !dbg !19
  %383 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 35, !dbg !19
  %384 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 36, !dbg !19
  %385 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 37, !dbg !19
  %386 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 38, !dbg !19
  %387 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 39, !dbg !19
  %388 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 40, !dbg !19
  %389 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 41, !dbg !19
  %390 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 42, !dbg !19
  %391 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 43, !dbg !19
  %392 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 44, !dbg !19
  %393 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 45, !dbg !19
  %394 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 46, !dbg !19
  %395 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 47, !dbg !19
  %396 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 48, !dbg !19
  %397 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 49, !dbg !19
  %398 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 50, !dbg !19
  %399 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 51, !dbg !19
  %400 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 52, !dbg !19
  %401 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 53, !dbg !19
  %402 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 54, !dbg !19
  %403 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 55, !dbg !19
  %404 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 56, !dbg !19
  %405 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 57, !dbg !19
  %406 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 58, !dbg !19
  %407 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 59, !dbg !19
  %408 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 60, !dbg !19
  %409 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 61, !dbg !19
  %410 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 62, !dbg !19
  %411 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 63, !dbg !19
  %412 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 64, !dbg !19
  %413 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 65, !dbg !19
  %414 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 66, !dbg !19
  %415 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 67, !dbg !19
  %416 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 68, !dbg !19
  %417 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 69, !dbg !19
  %418 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 70, !dbg !19
  %419 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 71, !dbg !19
  %420 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 72, !dbg !19
  %421 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 73, !dbg !19
  %422 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 74, !dbg !19
  %423 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 75, !dbg !19
  %424 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 76, !dbg !19
  %425 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 77, !dbg !19
  %426 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 78, !dbg !19
  %427 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 79, !dbg !19
  %428 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 80, !dbg !19
  %429 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 81, !dbg !19
  %430 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 82, !dbg !19
  %431 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 83, !dbg !19
  %432 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 84, !dbg !19
  %433 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 85, !dbg !19
  %434 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 86, !dbg !19
  %435 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 87, !dbg !19
  %436 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 88, !dbg !19
  %437 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 89, !dbg !19
  %438 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 90, !dbg !19
  %439 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 91, !dbg !19
  %440 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 92, !dbg !19
  %441 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 93, !dbg !19
  %442 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 94, !dbg !19
  %443 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 95, !dbg !19
  %444 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 96, !dbg !19
  %445 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 97, !dbg !19
  %446 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 98, !dbg !19
  %447 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 99, !dbg !19
  %448 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 100, !dbg !19
  %449 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 101, !dbg !19
  %450 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 102, !dbg !19
  %451 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 103, !dbg !19
  %452 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 104, !dbg !19
  %453 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 105, !dbg !19
  %454 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 106, !dbg !19
  %455 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 107, !dbg !19
  %456 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 108, !dbg !19
  %457 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 109, !dbg !19
  %458 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 110, !dbg !19
  %459 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 111, !dbg !19
  %460 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 112, !dbg !19
  %461 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 113, !dbg !19
  %462 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 114, !dbg !19
  %463 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 115, !dbg !19
  %464 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 116, !dbg !19
  %465 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 117, !dbg !19
  %466 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 118, !dbg !19
  %467 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 119, !dbg !19
  %468 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 120, !dbg !19
  %469 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 121, !dbg !19
  %470 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 122, !dbg !19
  %471 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 123, !dbg !19
  %472 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 124, !dbg !19
  %473 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 125, !dbg !19
  %474 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 126, !dbg !19
  %475 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %347, 127, !dbg !19
  tail call void @llvm.nvvm.tcgen05.wait.ld(), !dbg !19
  %476 = insertelement <2 x i32> poison, i32 %348, i64 0, !dbg !19
  %477 = insertelement <2 x i32> %476, i32 %349, i64 1, !dbg !19
  %478 = bitcast <2 x i32> %477 to <2 x float>, !dbg !19
  %479 = fptrunc <2 x float> %478 to <2 x bfloat>, !dbg !31
  %480 = insertelement <2 x i32> poison, i32 %350, i64 0, !dbg !19
  %481 = insertelement <2 x i32> %480, i32 %351, i64 1, !dbg !19
  %482 = bitcast <2 x i32> %481 to <2 x float>, !dbg !19
  %483 = fptrunc <2 x float> %482 to <2 x bfloat>, !dbg !31
  %484 = insertelement <2 x i32> poison, i32 %352, i64 0, !dbg !19
  %485 = insertelement <2 x i32> %484, i32 %353, i64 1, !dbg !19
  %486 = bitcast <2 x i32> %485 to <2 x float>, !dbg !19
  %487 = fptrunc <2 x float> %486 to <2 x bfloat>, !dbg !31
  %488 = insertelement <2 x i32> poison, i32 %354, i64 0, !dbg !19
  %489 = insertelement <2 x i32> %488, i32 %355, i64 1, !dbg !19
  %490 = bitcast <2 x i32> %489 to <2 x float>, !dbg !19
  %491 = fptrunc <2 x float> %490 to <2 x bfloat>, !dbg !31
  %492 = insertelement <2 x i32> poison, i32 %356, i64 0, !dbg !19
  %493 = insertelement <2 x i32> %492, i32 %357, i64 1, !dbg !19
  %494 = bitcast <2 x i32> %493 to <2 x float>, !dbg !19
  %495 = fptrunc <2 x float> %494 to <2 x bfloat>, !dbg !31
  %496 = insertelement <2 x i32> poison, i32 %358, i64 0, !dbg !19
  %497 = insertelement <2 x i32> %496, i32 %359, i64 1, !dbg !19
  %498 = bitcast <2 x i32> %497 to <2 x float>, !dbg !19
  %499 = fptrunc <2 x float> %498 to <2 x bfloat>, !dbg !31
  %500 = insertelement <2 x i32> poison, i32 %360, i64 0, !dbg !19
  %501 = insertelement <2 x i32> %500, i32 %361, i64 1, !dbg !19
  %502 = bitcast <2 x i32> %501 to <2 x float>, !dbg !19
  %503 = fptrunc <2 x float> %502 to <2 x bfloat>, !dbg !31
  %504 = insertelement <2 x i32> poison, i32 %362, i64 0, !dbg !19
  %505 = insertelement <2 x i32> %504, i32 %363, i64 1, !dbg !19
  %506 = bitcast <2 x i32> %505 to <2 x float>, !dbg !19
  %507 = fptrunc <2 x float> %506 to <2 x bfloat>, !dbg !31
  %508 = insertelement <2 x i32> poison, i32 %364, i64 0, !dbg !19
  %509 = insertelement <2 x i32> %508, i32 %365, i64 1, !dbg !19
  %510 = bitcast <2 x i32> %509 to <2 x float>, !dbg !19
  %511 = fptrunc <2 x float> %510 to <2 x bfloat>, !dbg !31
  %512 = insertelement <2 x i32> poison, i32 %366, i64 0, !dbg !19
  %513 = insertelement <2 x i32> %512, i32 %367, i64 1, !dbg !19
  %514 = bitcast <2 x i32> %513 to <2 x float>, !dbg !19
  %515 = fptrunc <2 x float> %514 to <2 x bfloat>, !dbg !31
  %516 = insertelement <2 x i32> poison, i32 %368, i64 0, !dbg !19
  %517 = insertelement <2 x i32> %516, i32 %369, i64 1, !dbg !19
  %518 = bitcast <2 x i32> %517 to <2 x float>, !dbg !19
  %519 = fptrunc <2 x float> %518 to <2 x bfloat>, !dbg !31
  %520 = insertelement <2 x i32> poison, i32 %370, i64 0, !dbg !19
  %521 = insertelement <2 x i32> %520, i32 %371, i64 1, !dbg !19
  %522 = bitcast <2 x i32> %521 to <2 x float>, !dbg !19
  %523 = fptrunc <2 x float> %522 to <2 x bfloat>, !dbg !31
  %524 = insertelement <2 x i32> poison, i32 %372, i64 0, !dbg !19
  %525 = insertelement <2 x i32> %524, i32 %373, i64 1, !dbg !19
  %526 = bitcast <2 x i32> %525 to <2 x float>, !dbg !19
  %527 = fptrunc <2 x float> %526 to <2 x bfloat>, !dbg !31
  %528 = insertelement <2 x i32> poison, i32 %374, i64 0, !dbg !19
  %529 = insertelement <2 x i32> %528, i32 %375, i64 1, !dbg !19
  %530 = bitcast <2 x i32> %529 to <2 x float>, !dbg !19
  %531 = fptrunc <2 x float> %530 to <2 x bfloat>, !dbg !31
  %532 = insertelement <2 x i32> poison, i32 %376, i64 0, !dbg !19
  %533 = insertelement <2 x i32> %532, i32 %377, i64 1, !dbg !19
  %534 = bitcast <2 x i32> %533 to <2 x float>, !dbg !19
  %535 = fptrunc <2 x float> %534 to <2 x bfloat>, !dbg !31
  %536 = insertelement <2 x i32> poison, i32 %378, i64 0, !dbg !19
  %537 = insertelement <2 x i32> %536, i32 %379, i64 1, !dbg !19
  %538 = bitcast <2 x i32> %537 to <2 x float>, !dbg !19
  %539 = fptrunc <2 x float> %538 to <2 x bfloat>, !dbg !31
  %540 = insertelement <2 x i32> poison, i32 %380, i64 0, !dbg !19
  %541 = insertelement <2 x i32> %540, i32 %381, i64 1, !dbg !19
  %542 = bitcast <2 x i32> %541 to <2 x float>, !dbg !19
  %543 = fptrunc <2 x float> %542 to <2 x bfloat>, !dbg !31
  %544 = insertelement <2 x i32> poison, i32 %382, i64 0, !dbg !19
  %545 = insertelement <2 x i32> %544, i32 %383, i64 1, !dbg !19
  %546 = bitcast <2 x i32> %545 to <2 x float>, !dbg !19
  %547 = fptrunc <2 x float> %546 to <2 x bfloat>, !dbg !31
  %548 = insertelement <2 x i32> poison, i32 %384, i64 0, !dbg !19
  %549 = insertelement <2 x i32> %548, i32 %385, i64 1, !dbg !19
  %550 = bitcast <2 x i32> %549 to <2 x float>, !dbg !19
  %551 = fptrunc <2 x float> %550 to <2 x bfloat>, !dbg !31
  %552 = insertelement <2 x i32> poison, i32 %386, i64 0, !dbg !19
  %553 = insertelement <2 x i32> %552, i32 %387, i64 1, !dbg !19
  %554 = bitcast <2 x i32> %553 to <2 x float>, !dbg !19
  %555 = fptrunc <2 x float> %554 to <2 x bfloat>, !dbg !31
  %556 = insertelement <2 x i32> poison, i32 %388, i64 0, !dbg !19
  %557 = insertelement <2 x i32> %556, i32 %389, i64 1, !dbg !19
  %558 = bitcast <2 x i32> %557 to <2 x float>, !dbg !19
  %559 = fptrunc <2 x float> %558 to <2 x bfloat>, !dbg !31
  %560 = insertelement <2 x i32> poison, i32 %390, i64 0, !dbg !19
  %561 = insertelement <2 x i32> %560, i32 %391, i64 1, !dbg !19
  %562 = bitcast <2 x i32> %561 to <2 x float>, !dbg !19
  %563 = fptrunc <2 x float> %562 to <2 x bfloat>, !dbg !31
  %564 = insertelement <2 x i32> poison, i32 %392, i64 0, !dbg !19
  %565 = insertelement <2 x i32> %564, i32 %393, i64 1, !dbg !19
  %566 = bitcast <2 x i32> %565 to <2 x float>, !dbg !19
  %567 = fptrunc <2 x float> %566 to <2 x bfloat>, !dbg !31
  %568 = insertelement <2 x i32> poison, i32 %394, i64 0, !dbg !19
  %569 = insertelement <2 x i32> %568, i32 %395, i64 1, !dbg !19
  %570 = bitcast <2 x i32> %569 to <2 x float>, !dbg !19
  %571 = fptrunc <2 x float> %570 to <2 x bfloat>, !dbg !31
  %572 = insertelement <2 x i32> poison, i32 %396, i64 0, !dbg !19
  %573 = insertelement <2 x i32> %572, i32 %397, i64 1, !dbg !19
  %574 = bitcast <2 x i32> %573 to <2 x float>, !dbg !19
  %575 = fptrunc <2 x float> %574 to <2 x bfloat>, !dbg !31
  %576 = insertelement <2 x i32> poison, i32 %398, i64 0, !dbg !19
  %577 = insertelement <2 x i32> %576, i32 %399, i64 1, !dbg !19
  %578 = bitcast <2 x i32> %577 to <2 x float>, !dbg !19
  %579 = fptrunc <2 x float> %578 to <2 x bfloat>, !dbg !31
  %580 = insertelement <2 x i32> poison, i32 %400, i64 0, !dbg !19
  %581 = insertelement <2 x i32> %580, i32 %401, i64 1, !dbg !19
  %582 = bitcast <2 x i32> %581 to <2 x float>, !dbg !19
  %583 = fptrunc <2 x float> %582 to <2 x bfloat>, !dbg !31
  %584 = insertelement <2 x i32> poison, i32 %402, i64 0, !dbg !19
  %585 = insertelement <2 x i32> %584, i32 %403, i64 1, !dbg !19
  %586 = bitcast <2 x i32> %585 to <2 x float>, !dbg !19
  %587 = fptrunc <2 x float> %586 to <2 x bfloat>, !dbg !31
  %588 = insertelement <2 x i32> poison, i32 %404, i64 0, !dbg !19
  %589 = insertelement <2 x i32> %588, i32 %405, i64 1, !dbg !19
  %590 = bitcast <2 x i32> %589 to <2 x float>, !dbg !19
  %591 = fptrunc <2 x float> %590 to <2 x bfloat>, !dbg !31
  %592 = insertelement <2 x i32> poison, i32 %406, i64 0, !dbg !19
  %593 = insertelement <2 x i32> %592, i32 %407, i64 1, !dbg !19
  %594 = bitcast <2 x i32> %593 to <2 x float>, !dbg !19
  %595 = fptrunc <2 x float> %594 to <2 x bfloat>, !dbg !31
  %596 = insertelement <2 x i32> poison, i32 %408, i64 0, !dbg !19
  %597 = insertelement <2 x i32> %596, i32 %409, i64 1, !dbg !19
  %598 = bitcast <2 x i32> %597 to <2 x float>, !dbg !19
  %599 = fptrunc <2 x float> %598 to <2 x bfloat>, !dbg !31
  %600 = insertelement <2 x i32> poison, i32 %410, i64 0, !dbg !19
  %601 = insertelement <2 x i32> %600, i32 %411, i64 1, !dbg !19
  %602 = bitcast <2 x i32> %601 to <2 x float>, !dbg !19
  %603 = fptrunc <2 x float> %602 to <2 x bfloat>, !dbg !31
  %604 = insertelement <2 x i32> poison, i32 %412, i64 0, !dbg !19
  %605 = insertelement <2 x i32> %604, i32 %413, i64 1, !dbg !19
  %606 = bitcast <2 x i32> %605 to <2 x float>, !dbg !19
  %607 = fptrunc <2 x float> %606 to <2 x bfloat>, !dbg !31
  %608 = insertelement <2 x i32> poison, i32 %414, i64 0, !dbg !19
  %609 = insertelement <2 x i32> %608, i32 %415, i64 1, !dbg !19
  %610 = bitcast <2 x i32> %609 to <2 x float>, !dbg !19
  %611 = fptrunc <2 x float> %610 to <2 x bfloat>, !dbg !31
  %612 = insertelement <2 x i32> poison, i32 %416, i64 0, !dbg !19
  %613 = insertelement <2 x i32> %612, i32 %417, i64 1, !dbg !19
  %614 = bitcast <2 x i32> %613 to <2 x float>, !dbg !19
  %615 = fptrunc <2 x float> %614 to <2 x bfloat>, !dbg !31
  %616 = insertelement <2 x i32> poison, i32 %418, i64 0, !dbg !19
  %617 = insertelement <2 x i32> %616, i32 %419, i64 1, !dbg !19
  %618 = bitcast <2 x i32> %617 to <2 x float>, !dbg !19
  %619 = fptrunc <2 x float> %618 to <2 x bfloat>, !dbg !31
  %620 = insertelement <2 x i32> poison, i32 %420, i64 0, !dbg !19
  %621 = insertelement <2 x i32> %620, i32 %421, i64 1, !dbg !19
  %622 = bitcast <2 x i32> %621 to <2 x float>, !dbg !19
  %623 = fptrunc <2 x float> %622 to <2 x bfloat>, !dbg !31
  %624 = insertelement <2 x i32> poison, i32 %422, i64 0, !dbg !19
  %625 = insertelement <2 x i32> %624, i32 %423, i64 1, !dbg !19
  %626 = bitcast <2 x i32> %625 to <2 x float>, !dbg !19
  %627 = fptrunc <2 x float> %626 to <2 x bfloat>, !dbg !31
  %628 = insertelement <2 x i32> poison, i32 %424, i64 0, !dbg !19
  %629 = insertelement <2 x i32> %628, i32 %425, i64 1, !dbg !19
  %630 = bitcast <2 x i32> %629 to <2 x float>, !dbg !19
  %631 = fptrunc <2 x float> %630 to <2 x bfloat>, !dbg !31
  %632 = insertelement <2 x i32> poison, i32 %426, i64 0, !dbg !19
  %633 = insertelement <2 x i32> %632, i32 %427, i64 1, !dbg !19
  %634 = bitcast <2 x i32> %633 to <2 x float>, !dbg !19
  %635 = fptrunc <2 x float> %634 to <2 x bfloat>, !dbg !31
  %636 = insertelement <2 x i32> poison, i32 %428, i64 0, !dbg !19
  %637 = insertelement <2 x i32> %636, i32 %429, i64 1, !dbg !19
  %638 = bitcast <2 x i32> %637 to <2 x float>, !dbg !19
  %639 = fptrunc <2 x float> %638 to <2 x bfloat>, !dbg !31
  %640 = insertelement <2 x i32> poison, i32 %430, i64 0, !dbg !19
  %641 = insertelement <2 x i32> %640, i32 %431, i64 1, !dbg !19
  %642 = bitcast <2 x i32> %641 to <2 x float>, !dbg !19
  %643 = fptrunc <2 x float> %642 to <2 x bfloat>, !dbg !31
  %644 = insertelement <2 x i32> poison, i32 %432, i64 0, !dbg !19
  %645 = insertelement <2 x i32> %644, i32 %433, i64 1, !dbg !19
  %646 = bitcast <2 x i32> %645 to <2 x float>, !dbg !19
  %647 = fptrunc <2 x float> %646 to <2 x bfloat>, !dbg !31
  %648 = insertelement <2 x i32> poison, i32 %434, i64 0, !dbg !19
  %649 = insertelement <2 x i32> %648, i32 %435, i64 1, !dbg !19
  %650 = bitcast <2 x i32> %649 to <2 x float>, !dbg !19
  %651 = fptrunc <2 x float> %650 to <2 x bfloat>, !dbg !31
  %652 = insertelement <2 x i32> poison, i32 %436, i64 0, !dbg !19
  %653 = insertelement <2 x i32> %652, i32 %437, i64 1, !dbg !19
  %654 = bitcast <2 x i32> %653 to <2 x float>, !dbg !19
  %655 = fptrunc <2 x float> %654 to <2 x bfloat>, !dbg !31
  %656 = insertelement <2 x i32> poison, i32 %438, i64 0, !dbg !19
  %657 = insertelement <2 x i32> %656, i32 %439, i64 1, !dbg !19
  %658 = bitcast <2 x i32> %657 to <2 x float>, !dbg !19
  %659 = fptrunc <2 x float> %658 to <2 x bfloat>, !dbg !31
  %660 = insertelement <2 x i32> poison, i32 %440, i64 0, !dbg !19
  %661 = insertelement <2 x i32> %660, i32 %441, i64 1, !dbg !19
  %662 = bitcast <2 x i32> %661 to <2 x float>, !dbg !19
  %663 = fptrunc <2 x float> %662 to <2 x bfloat>, !dbg !31
  %664 = insertelement <2 x i32> poison, i32 %442, i64 0, !dbg !19
  %665 = insertelement <2 x i32> %664, i32 %443, i64 1, !dbg !19
  %666 = bitcast <2 x i32> %665 to <2 x float>, !dbg !19
  %667 = fptrunc <2 x float> %666 to <2 x bfloat>, !dbg !31
  %668 = insertelement <2 x i32> poison, i32 %444, i64 0, !dbg !19
  %669 = insertelement <2 x i32> %668, i32 %445, i64 1, !dbg !19
  %670 = bitcast <2 x i32> %669 to <2 x float>, !dbg !19
  %671 = fptrunc <2 x float> %670 to <2 x bfloat>, !dbg !31
  %672 = insertelement <2 x i32> poison, i32 %446, i64 0, !dbg !19
  %673 = insertelement <2 x i32> %672, i32 %447, i64 1, !dbg !19
  %674 = bitcast <2 x i32> %673 to <2 x float>, !dbg !19
  %675 = fptrunc <2 x float> %674 to <2 x bfloat>, !dbg !31
  %676 = insertelement <2 x i32> poison, i32 %448, i64 0, !dbg !19
  %677 = insertelement <2 x i32> %676, i32 %449, i64 1, !dbg !19
  %678 = bitcast <2 x i32> %677 to <2 x float>, !dbg !19
  %679 = fptrunc <2 x float> %678 to <2 x bfloat>, !dbg !31
  %680 = insertelement <2 x i32> poison, i32 %450, i64 0, !dbg !19
  %681 = insertelement <2 x i32> %680, i32 %451, i64 1, !dbg !19
  %682 = bitcast <2 x i32> %681 to <2 x float>, !dbg !19
  %683 = fptrunc <2 x float> %682 to <2 x bfloat>, !dbg !31
  %684 = insertelement <2 x i32> poison, i32 %452, i64 0, !dbg !19
  %685 = insertelement <2 x i32> %684, i32 %453, i64 1, !dbg !19
  %686 = bitcast <2 x i32> %685 to <2 x float>, !dbg !19
  %687 = fptrunc <2 x float> %686 to <2 x bfloat>, !dbg !31
  %688 = insertelement <2 x i32> poison, i32 %454, i64 0, !dbg !19
  %689 = insertelement <2 x i32> %688, i32 %455, i64 1, !dbg !19
  %690 = bitcast <2 x i32> %689 to <2 x float>, !dbg !19
  %691 = fptrunc <2 x float> %690 to <2 x bfloat>, !dbg !31
  %692 = insertelement <2 x i32> poison, i32 %456, i64 0, !dbg !19
  %693 = insertelement <2 x i32> %692, i32 %457, i64 1, !dbg !19
  %694 = bitcast <2 x i32> %693 to <2 x float>, !dbg !19
  %695 = fptrunc <2 x float> %694 to <2 x bfloat>, !dbg !31
  %696 = insertelement <2 x i32> poison, i32 %458, i64 0, !dbg !19
  %697 = insertelement <2 x i32> %696, i32 %459, i64 1, !dbg !19
  %698 = bitcast <2 x i32> %697 to <2 x float>, !dbg !19
  %699 = fptrunc <2 x float> %698 to <2 x bfloat>, !dbg !31
  %700 = insertelement <2 x i32> poison, i32 %460, i64 0, !dbg !19
  %701 = insertelement <2 x i32> %700, i32 %461, i64 1, !dbg !19
  %702 = bitcast <2 x i32> %701 to <2 x float>, !dbg !19
  %703 = fptrunc <2 x float> %702 to <2 x bfloat>, !dbg !31
  %704 = insertelement <2 x i32> poison, i32 %462, i64 0, !dbg !19
  %705 = insertelement <2 x i32> %704, i32 %463, i64 1, !dbg !19
  %706 = bitcast <2 x i32> %705 to <2 x float>, !dbg !19
  %707 = fptrunc <2 x float> %706 to <2 x bfloat>, !dbg !31
  %708 = insertelement <2 x i32> poison, i32 %464, i64 0, !dbg !19
  %709 = insertelement <2 x i32> %708, i32 %465, i64 1, !dbg !19
  %710 = bitcast <2 x i32> %709 to <2 x float>, !dbg !19
  %711 = fptrunc <2 x float> %710 to <2 x bfloat>, !dbg !31
  %712 = insertelement <2 x i32> poison, i32 %466, i64 0, !dbg !19
  %713 = insertelement <2 x i32> %712, i32 %467, i64 1, !dbg !19
  %714 = bitcast <2 x i32> %713 to <2 x float>, !dbg !19
  %715 = fptrunc <2 x float> %714 to <2 x bfloat>, !dbg !31
  %716 = insertelement <2 x i32> poison, i32 %468, i64 0, !dbg !19
  %717 = insertelement <2 x i32> %716, i32 %469, i64 1, !dbg !19
  %718 = bitcast <2 x i32> %717 to <2 x float>, !dbg !19
  %719 = fptrunc <2 x float> %718 to <2 x bfloat>, !dbg !31
  %720 = insertelement <2 x i32> poison, i32 %470, i64 0, !dbg !19
  %721 = insertelement <2 x i32> %720, i32 %471, i64 1, !dbg !19
  %722 = bitcast <2 x i32> %721 to <2 x float>, !dbg !19
  %723 = fptrunc <2 x float> %722 to <2 x bfloat>, !dbg !31
  %724 = insertelement <2 x i32> poison, i32 %472, i64 0, !dbg !19
  %725 = insertelement <2 x i32> %724, i32 %473, i64 1, !dbg !19
  %726 = bitcast <2 x i32> %725 to <2 x float>, !dbg !19
  %727 = fptrunc <2 x float> %726 to <2 x bfloat>, !dbg !31
  %728 = insertelement <2 x i32> poison, i32 %474, i64 0, !dbg !19
  %729 = insertelement <2 x i32> %728, i32 %475, i64 1, !dbg !19
  %730 = bitcast <2 x i32> %729 to <2 x float>, !dbg !19
  %731 = fptrunc <2 x float> %730 to <2 x bfloat>, !dbg !31
  %732 = shl nuw nsw i32 %8, 10, !dbg !31
  %733 = and i32 %732, 6144, !dbg !31
  %734 = or disjoint i32 %733, %57, !dbg !31
  %735 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %734, !dbg !31
  %736 = bitcast <2 x bfloat> %479 to i32, !dbg !31
  %737 = bitcast <2 x bfloat> %495 to i32, !dbg !31
  %738 = bitcast <2 x bfloat> %511 to i32, !dbg !31
  %739 = bitcast <2 x bfloat> %527 to i32, !dbg !31
  %740 = insertelement <4 x i32> poison, i32 %736, i64 0, !dbg !31
  %741 = insertelement <4 x i32> %740, i32 %737, i64 1, !dbg !31
  %742 = insertelement <4 x i32> %741, i32 %738, i64 2, !dbg !31
  %743 = insertelement <4 x i32> %742, i32 %739, i64 3, !dbg !31
  store <4 x i32> %743, ptr addrspace(3) %735, align 16, !dbg !31
  %744 = xor i32 %734, 32, !dbg !31
  %745 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %744, !dbg !31
  %746 = bitcast <2 x bfloat> %543 to i32, !dbg !31
  %747 = bitcast <2 x bfloat> %559 to i32, !dbg !31
  %748 = bitcast <2 x bfloat> %575 to i32, !dbg !31
  %749 = bitcast <2 x bfloat> %591 to i32, !dbg !31
  %750 = insertelement <4 x i32> poison, i32 %746, i64 0, !dbg !31
  %751 = insertelement <4 x i32> %750, i32 %747, i64 1, !dbg !31
  %752 = insertelement <4 x i32> %751, i32 %748, i64 2, !dbg !31
  %753 = insertelement <4 x i32> %752, i32 %749, i64 3, !dbg !31
  store <4 x i32> %753, ptr addrspace(3) %745, align 16, !dbg !31
  %754 = xor i32 %734, 64, !dbg !31
  %755 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %754, !dbg !31
  %756 = bitcast <2 x bfloat> %607 to i32, !dbg !31
  %757 = bitcast <2 x bfloat> %623 to i32, !dbg !31
  %758 = bitcast <2 x bfloat> %639 to i32, !dbg !31
  %759 = bitcast <2 x bfloat> %655 to i32, !dbg !31
  %760 = insertelement <4 x i32> poison, i32 %756, i64 0, !dbg !31
  %761 = insertelement <4 x i32> %760, i32 %757, i64 1, !dbg !31
  %762 = insertelement <4 x i32> %761, i32 %758, i64 2, !dbg !31
  %763 = insertelement <4 x i32> %762, i32 %759, i64 3, !dbg !31
  store <4 x i32> %763, ptr addrspace(3) %755, align 16, !dbg !31
  %764 = xor i32 %734, 96, !dbg !31
  %765 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %764, !dbg !31
  %766 = bitcast <2 x bfloat> %671 to i32, !dbg !31
  %767 = bitcast <2 x bfloat> %687 to i32, !dbg !31
  %768 = bitcast <2 x bfloat> %703 to i32, !dbg !31
  %769 = bitcast <2 x bfloat> %719 to i32, !dbg !31
  %770 = insertelement <4 x i32> poison, i32 %766, i64 0, !dbg !31
  %771 = insertelement <4 x i32> %770, i32 %767, i64 1, !dbg !31
  %772 = insertelement <4 x i32> %771, i32 %768, i64 2, !dbg !31
  %773 = insertelement <4 x i32> %772, i32 %769, i64 3, !dbg !31
  store <4 x i32> %773, ptr addrspace(3) %765, align 16, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %774 = and i32 %8, 96, !dbg !31
  %775 = shl nuw nsw i32 %774, 6, !dbg !31
  %776 = shl nuw nsw i32 %30, 5, !dbg !31
  %777 = shl nuw nsw i32 %58, 4, !dbg !31
  %778 = shl nuw nsw i32 %8, 2, !dbg !31
  %779 = and i32 %778, 16, !dbg !31
  %780 = or disjoint i32 %775, %776, !dbg !31
  %781 = or disjoint i32 %777, %774, !dbg !31
  %782 = xor i32 %780, %781, !dbg !31
  %783 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %779, !dbg !31
  %784 = getelementptr inbounds nuw i8, ptr addrspace(3) %783, i32 %782, !dbg !31
  %785 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %784), !dbg !31
  %786 = extractvalue { i32, i32, i32, i32 } %785, 0, !dbg !31
  %787 = extractvalue { i32, i32, i32, i32 } %785, 1, !dbg !31
  %788 = extractvalue { i32, i32, i32, i32 } %785, 2, !dbg !31
  %789 = extractvalue { i32, i32, i32, i32 } %785, 3, !dbg !31
  %790 = getelementptr inbounds nuw i8, ptr addrspace(3) %784, i32 512, !dbg !31
  %791 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %790), !dbg !31
  %792 = extractvalue { i32, i32, i32, i32 } %791, 0, !dbg !31
  %793 = extractvalue { i32, i32, i32, i32 } %791, 1, !dbg !31
  %794 = extractvalue { i32, i32, i32, i32 } %791, 2, !dbg !31
  %795 = extractvalue { i32, i32, i32, i32 } %791, 3, !dbg !31
  %796 = getelementptr inbounds nuw i8, ptr addrspace(3) %784, i32 1024, !dbg !31
  %797 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %796), !dbg !31
  %798 = extractvalue { i32, i32, i32, i32 } %797, 0, !dbg !31
  %799 = extractvalue { i32, i32, i32, i32 } %797, 1, !dbg !31
  %800 = extractvalue { i32, i32, i32, i32 } %797, 2, !dbg !31
  %801 = extractvalue { i32, i32, i32, i32 } %797, 3, !dbg !31
  %802 = getelementptr inbounds nuw i8, ptr addrspace(3) %784, i32 1536, !dbg !31
  %803 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %802), !dbg !31
  %804 = extractvalue { i32, i32, i32, i32 } %803, 0, !dbg !31
  %805 = extractvalue { i32, i32, i32, i32 } %803, 1, !dbg !31
  %806 = extractvalue { i32, i32, i32, i32 } %803, 2, !dbg !31
  %807 = extractvalue { i32, i32, i32, i32 } %803, 3, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %808 = bitcast <2 x bfloat> %483 to i32, !dbg !31
  %809 = bitcast <2 x bfloat> %499 to i32, !dbg !31
  %810 = bitcast <2 x bfloat> %515 to i32, !dbg !31
  %811 = bitcast <2 x bfloat> %531 to i32, !dbg !31
  %812 = insertelement <4 x i32> poison, i32 %808, i64 0, !dbg !31
  %813 = insertelement <4 x i32> %812, i32 %809, i64 1, !dbg !31
  %814 = insertelement <4 x i32> %813, i32 %810, i64 2, !dbg !31
  %815 = insertelement <4 x i32> %814, i32 %811, i64 3, !dbg !31
  store <4 x i32> %815, ptr addrspace(3) %735, align 16, !dbg !31
  %816 = bitcast <2 x bfloat> %547 to i32, !dbg !31
  %817 = bitcast <2 x bfloat> %563 to i32, !dbg !31
  %818 = bitcast <2 x bfloat> %579 to i32, !dbg !31
  %819 = bitcast <2 x bfloat> %595 to i32, !dbg !31
  %820 = insertelement <4 x i32> poison, i32 %816, i64 0, !dbg !31
  %821 = insertelement <4 x i32> %820, i32 %817, i64 1, !dbg !31
  %822 = insertelement <4 x i32> %821, i32 %818, i64 2, !dbg !31
  %823 = insertelement <4 x i32> %822, i32 %819, i64 3, !dbg !31
  store <4 x i32> %823, ptr addrspace(3) %745, align 16, !dbg !31
  %824 = bitcast <2 x bfloat> %611 to i32, !dbg !31
  %825 = bitcast <2 x bfloat> %627 to i32, !dbg !31
  %826 = bitcast <2 x bfloat> %643 to i32, !dbg !31
  %827 = bitcast <2 x bfloat> %659 to i32, !dbg !31
  %828 = insertelement <4 x i32> poison, i32 %824, i64 0, !dbg !31
  %829 = insertelement <4 x i32> %828, i32 %825, i64 1, !dbg !31
  %830 = insertelement <4 x i32> %829, i32 %826, i64 2, !dbg !31
  %831 = insertelement <4 x i32> %830, i32 %827, i64 3, !dbg !31
  store <4 x i32> %831, ptr addrspace(3) %755, align 16, !dbg !31
  %832 = bitcast <2 x bfloat> %675 to i32, !dbg !31
  %833 = bitcast <2 x bfloat> %691 to i32, !dbg !31
  %834 = bitcast <2 x bfloat> %707 to i32, !dbg !31
  %835 = bitcast <2 x bfloat> %723 to i32, !dbg !31
  %836 = insertelement <4 x i32> poison, i32 %832, i64 0, !dbg !31
  %837 = insertelement <4 x i32> %836, i32 %833, i64 1, !dbg !31
  %838 = insertelement <4 x i32> %837, i32 %834, i64 2, !dbg !31
  %839 = insertelement <4 x i32> %838, i32 %835, i64 3, !dbg !31
  store <4 x i32> %839, ptr addrspace(3) %765, align 16, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %840 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %784), !dbg !31
  %841 = extractvalue { i32, i32, i32, i32 } %840, 0, !dbg !31
  %842 = extractvalue { i32, i32, i32, i32 } %840, 1, !dbg !31
  %843 = extractvalue { i32, i32, i32, i32 } %840, 2, !dbg !31
  %844 = extractvalue { i32, i32, i32, i32 } %840, 3, !dbg !31
  %845 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %790), !dbg !31
  %846 = extractvalue { i32, i32, i32, i32 } %845, 0, !dbg !31
  %847 = extractvalue { i32, i32, i32, i32 } %845, 1, !dbg !31
  %848 = extractvalue { i32, i32, i32, i32 } %845, 2, !dbg !31
  %849 = extractvalue { i32, i32, i32, i32 } %845, 3, !dbg !31
  %850 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %796), !dbg !31
  %851 = extractvalue { i32, i32, i32, i32 } %850, 0, !dbg !31
  %852 = extractvalue { i32, i32, i32, i32 } %850, 1, !dbg !31
  %853 = extractvalue { i32, i32, i32, i32 } %850, 2, !dbg !31
  %854 = extractvalue { i32, i32, i32, i32 } %850, 3, !dbg !31
  %855 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %802), !dbg !31
  %856 = extractvalue { i32, i32, i32, i32 } %855, 0, !dbg !31
  %857 = extractvalue { i32, i32, i32, i32 } %855, 1, !dbg !31
  %858 = extractvalue { i32, i32, i32, i32 } %855, 2, !dbg !31
  %859 = extractvalue { i32, i32, i32, i32 } %855, 3, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %860 = bitcast <2 x bfloat> %487 to i32, !dbg !31
  %861 = bitcast <2 x bfloat> %503 to i32, !dbg !31
  %862 = bitcast <2 x bfloat> %519 to i32, !dbg !31
  %863 = bitcast <2 x bfloat> %535 to i32, !dbg !31
  %864 = insertelement <4 x i32> poison, i32 %860, i64 0, !dbg !31
  %865 = insertelement <4 x i32> %864, i32 %861, i64 1, !dbg !31
  %866 = insertelement <4 x i32> %865, i32 %862, i64 2, !dbg !31
  %867 = insertelement <4 x i32> %866, i32 %863, i64 3, !dbg !31
  store <4 x i32> %867, ptr addrspace(3) %735, align 16, !dbg !31
  %868 = bitcast <2 x bfloat> %551 to i32, !dbg !31
  %869 = bitcast <2 x bfloat> %567 to i32, !dbg !31
  %870 = bitcast <2 x bfloat> %583 to i32, !dbg !31
  %871 = bitcast <2 x bfloat> %599 to i32, !dbg !31
  %872 = insertelement <4 x i32> poison, i32 %868, i64 0, !dbg !31
  %873 = insertelement <4 x i32> %872, i32 %869, i64 1, !dbg !31
  %874 = insertelement <4 x i32> %873, i32 %870, i64 2, !dbg !31
  %875 = insertelement <4 x i32> %874, i32 %871, i64 3, !dbg !31
  store <4 x i32> %875, ptr addrspace(3) %745, align 16, !dbg !31
  %876 = bitcast <2 x bfloat> %615 to i32, !dbg !31
  %877 = bitcast <2 x bfloat> %631 to i32, !dbg !31
  %878 = bitcast <2 x bfloat> %647 to i32, !dbg !31
  %879 = bitcast <2 x bfloat> %663 to i32, !dbg !31
  %880 = insertelement <4 x i32> poison, i32 %876, i64 0, !dbg !31
  %881 = insertelement <4 x i32> %880, i32 %877, i64 1, !dbg !31
  %882 = insertelement <4 x i32> %881, i32 %878, i64 2, !dbg !31
  %883 = insertelement <4 x i32> %882, i32 %879, i64 3, !dbg !31
  store <4 x i32> %883, ptr addrspace(3) %755, align 16, !dbg !31
  %884 = bitcast <2 x bfloat> %679 to i32, !dbg !31
  %885 = bitcast <2 x bfloat> %695 to i32, !dbg !31
  %886 = bitcast <2 x bfloat> %711 to i32, !dbg !31
  %887 = bitcast <2 x bfloat> %727 to i32, !dbg !31
  %888 = insertelement <4 x i32> poison, i32 %884, i64 0, !dbg !31
  %889 = insertelement <4 x i32> %888, i32 %885, i64 1, !dbg !31
  %890 = insertelement <4 x i32> %889, i32 %886, i64 2, !dbg !31
  %891 = insertelement <4 x i32> %890, i32 %887, i64 3, !dbg !31
  store <4 x i32> %891, ptr addrspace(3) %765, align 16, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %892 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %784), !dbg !31
  %893 = extractvalue { i32, i32, i32, i32 } %892, 0, !dbg !31
  %894 = extractvalue { i32, i32, i32, i32 } %892, 1, !dbg !31
  %895 = extractvalue { i32, i32, i32, i32 } %892, 2, !dbg !31
  %896 = extractvalue { i32, i32, i32, i32 } %892, 3, !dbg !31
  %897 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %790), !dbg !31
  %898 = extractvalue { i32, i32, i32, i32 } %897, 0, !dbg !31
  %899 = extractvalue { i32, i32, i32, i32 } %897, 1, !dbg !31
  %900 = extractvalue { i32, i32, i32, i32 } %897, 2, !dbg !31
  %901 = extractvalue { i32, i32, i32, i32 } %897, 3, !dbg !31
  %902 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %796), !dbg !31
  %903 = extractvalue { i32, i32, i32, i32 } %902, 0, !dbg !31
  %904 = extractvalue { i32, i32, i32, i32 } %902, 1, !dbg !31
  %905 = extractvalue { i32, i32, i32, i32 } %902, 2, !dbg !31
  %906 = extractvalue { i32, i32, i32, i32 } %902, 3, !dbg !31
  %907 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %802), !dbg !31
  %908 = extractvalue { i32, i32, i32, i32 } %907, 0, !dbg !31
  %909 = extractvalue { i32, i32, i32, i32 } %907, 1, !dbg !31
  %910 = extractvalue { i32, i32, i32, i32 } %907, 2, !dbg !31
  %911 = extractvalue { i32, i32, i32, i32 } %907, 3, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %912 = bitcast <2 x bfloat> %491 to i32, !dbg !31
  %913 = bitcast <2 x bfloat> %507 to i32, !dbg !31
  %914 = bitcast <2 x bfloat> %523 to i32, !dbg !31
  %915 = bitcast <2 x bfloat> %539 to i32, !dbg !31
  %916 = insertelement <4 x i32> poison, i32 %912, i64 0, !dbg !31
  %917 = insertelement <4 x i32> %916, i32 %913, i64 1, !dbg !31
  %918 = insertelement <4 x i32> %917, i32 %914, i64 2, !dbg !31
  %919 = insertelement <4 x i32> %918, i32 %915, i64 3, !dbg !31
  store <4 x i32> %919, ptr addrspace(3) %735, align 16, !dbg !31
  %920 = bitcast <2 x bfloat> %555 to i32, !dbg !31
  %921 = bitcast <2 x bfloat> %571 to i32, !dbg !31
  %922 = bitcast <2 x bfloat> %587 to i32, !dbg !31
  %923 = bitcast <2 x bfloat> %603 to i32, !dbg !31
  %924 = insertelement <4 x i32> poison, i32 %920, i64 0, !dbg !31
  %925 = insertelement <4 x i32> %924, i32 %921, i64 1, !dbg !31
  %926 = insertelement <4 x i32> %925, i32 %922, i64 2, !dbg !31
  %927 = insertelement <4 x i32> %926, i32 %923, i64 3, !dbg !31
  store <4 x i32> %927, ptr addrspace(3) %745, align 16, !dbg !31
  %928 = bitcast <2 x bfloat> %619 to i32, !dbg !31
  %929 = bitcast <2 x bfloat> %635 to i32, !dbg !31
  %930 = bitcast <2 x bfloat> %651 to i32, !dbg !31
  %931 = bitcast <2 x bfloat> %667 to i32, !dbg !31
  %932 = insertelement <4 x i32> poison, i32 %928, i64 0, !dbg !31
  %933 = insertelement <4 x i32> %932, i32 %929, i64 1, !dbg !31
  %934 = insertelement <4 x i32> %933, i32 %930, i64 2, !dbg !31
  %935 = insertelement <4 x i32> %934, i32 %931, i64 3, !dbg !31
  store <4 x i32> %935, ptr addrspace(3) %755, align 16, !dbg !31
  %936 = bitcast <2 x bfloat> %683 to i32, !dbg !31
  %937 = bitcast <2 x bfloat> %699 to i32, !dbg !31
  %938 = bitcast <2 x bfloat> %715 to i32, !dbg !31
  %939 = bitcast <2 x bfloat> %731 to i32, !dbg !31
  %940 = insertelement <4 x i32> poison, i32 %936, i64 0, !dbg !31
  %941 = insertelement <4 x i32> %940, i32 %937, i64 1, !dbg !31
  %942 = insertelement <4 x i32> %941, i32 %938, i64 2, !dbg !31
  %943 = insertelement <4 x i32> %942, i32 %939, i64 3, !dbg !31
  store <4 x i32> %943, ptr addrspace(3) %765, align 16, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %944 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %784), !dbg !31
  %945 = extractvalue { i32, i32, i32, i32 } %944, 0, !dbg !31
  %946 = extractvalue { i32, i32, i32, i32 } %944, 1, !dbg !31
  %947 = extractvalue { i32, i32, i32, i32 } %944, 2, !dbg !31
  %948 = extractvalue { i32, i32, i32, i32 } %944, 3, !dbg !31
  %949 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %790), !dbg !31
  %950 = extractvalue { i32, i32, i32, i32 } %949, 0, !dbg !31
  %951 = extractvalue { i32, i32, i32, i32 } %949, 1, !dbg !31
  %952 = extractvalue { i32, i32, i32, i32 } %949, 2, !dbg !31
  %953 = extractvalue { i32, i32, i32, i32 } %949, 3, !dbg !31
  %954 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %796), !dbg !31
  %955 = extractvalue { i32, i32, i32, i32 } %954, 0, !dbg !31
  %956 = extractvalue { i32, i32, i32, i32 } %954, 1, !dbg !31
  %957 = extractvalue { i32, i32, i32, i32 } %954, 2, !dbg !31
  %958 = extractvalue { i32, i32, i32, i32 } %954, 3, !dbg !31
  %959 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %802), !dbg !31
  %960 = extractvalue { i32, i32, i32, i32 } %959, 0, !dbg !31
  %961 = extractvalue { i32, i32, i32, i32 } %959, 1, !dbg !31
  %962 = extractvalue { i32, i32, i32, i32 } %959, 2, !dbg !31
  %963 = extractvalue { i32, i32, i32, i32 } %959, 3, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %786, i32 %841, i32 %893, i32 %945, ptr addrspace(1) %331) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %787, i32 %842, i32 %894, i32 %946, ptr addrspace(1) %332) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %788, i32 %843, i32 %895, i32 %947, ptr addrspace(1) %333) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %789, i32 %844, i32 %896, i32 %948, ptr addrspace(1) %334) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %792, i32 %846, i32 %898, i32 %950, ptr addrspace(1) %335) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %793, i32 %847, i32 %899, i32 %951, ptr addrspace(1) %336) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %794, i32 %848, i32 %900, i32 %952, ptr addrspace(1) %337) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %795, i32 %849, i32 %901, i32 %953, ptr addrspace(1) %338) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %798, i32 %851, i32 %903, i32 %955, ptr addrspace(1) %339) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %799, i32 %852, i32 %904, i32 %956, ptr addrspace(1) %340) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %800, i32 %853, i32 %905, i32 %957, ptr addrspace(1) %341) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %801, i32 %854, i32 %906, i32 %958, ptr addrspace(1) %342) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %804, i32 %856, i32 %908, i32 %960, ptr addrspace(1) %343) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %805, i32 %857, i32 %909, i32 %961, ptr addrspace(1) %344) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %806, i32 %858, i32 %910, i32 %962, ptr addrspace(1) %345) #5, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %807, i32 %859, i32 %911, i32 %963, ptr addrspace(1) %346) #5, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !32
  tail call void asm sideeffect "@$0 tcgen05.dealloc.cta_group::1.sync.aligned.b32 $1, 128;", "b,r"(i1 %9, ptr addrspace(6) %282) #5, !dbg !32
  ret void, !dbg !32
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32) #3

; Function Attrs: convergent nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.wait.st() #4

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.commit.group() #5

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.wait.group(i32 immarg) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare { i32, i1 } @llvm.nvvm.elect.sync(i32) #6

; Function Attrs: convergent nounwind memory(inaccessiblemem: readwrite)
declare void @llvm.nvvm.tcgen05.wait.ld() #4

; Function Attrs: nocallback nofree nounwind memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) readonly captures(none)) #7

attributes #0 = { nounwind "nvvm.reqntid"="128" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #4 = { convergent nounwind memory(inaccessiblemem: readwrite) }
attributes #5 = { nounwind }
attributes #6 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nounwind memory(argmem: read) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "triton", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "make_triton.py", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!4 = distinct !DISubprogram(name: "matmul", linkageName: "matmul", scope: !1, file: !1, line: 31, type: !5, scopeLine: 31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
!6 = !{}
!7 = !DILocation(line: 31, scope: !4)
!8 = !DILocation(line: 32, column: 25, scope: !4)
!9 = !DILocation(line: 32, column: 30, scope: !4)
!10 = !DILocation(line: 32, column: 50, scope: !4)
!11 = !DILocation(line: 32, column: 34, scope: !4)
!12 = !DILocation(line: 33, column: 28, scope: !4)
!13 = !DILocation(line: 33, column: 33, scope: !4)
!14 = !DILocation(line: 33, column: 53, scope: !4)
!15 = !DILocation(line: 33, column: 37, scope: !4)
!16 = !DILocation(line: 36, column: 37, scope: !4)
!17 = !DILocation(line: 37, column: 34, scope: !4)
!18 = !DILocation(line: 37, column: 27, scope: !4)
!19 = !DILocation(line: 38, column: 71, scope: !4)
!20 = !DILocation(line: 35, column: 29, scope: !4)
!21 = !DILocation(line: 37, column: 38, scope: !4)
!22 = !DILocation(line: 37, column: 23, scope: !4)
!23 = !DILocation(line: 38, column: 57, scope: !4)
!24 = !DILocation(line: 38, column: 40, scope: !4)
!25 = !DILocation(line: 38, column: 61, scope: !4)
!26 = !DILocation(line: 38, column: 36, scope: !4)
!27 = !DILocation(line: 36, column: 24, scope: !4)
!28 = !DILocation(line: 39, column: 24, scope: !4)
!29 = !DILocation(line: 39, column: 17, scope: !4)
!30 = !DILocation(line: 39, column: 28, scope: !4)
!31 = !DILocation(line: 39, column: 37, scope: !4)
!32 = !DILocation(line: 39, column: 4, scope: !4)
