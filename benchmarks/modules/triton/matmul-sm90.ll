; FLAGS: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90a -mattr=+ptx87 -nvptx-short-ptr -fp-contract=fast
; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: nounwind
define ptx_kernel void @matmul(ptr addrspace(1) %0, ptr addrspace(1) %1, ptr addrspace(1) %2, i32 %3, i32 %4, ptr addrspace(1) readnone captures(none) %5, ptr addrspace(1) readnone captures(none) %6) local_unnamed_addr #0 !dbg !4 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !7
  %9 = shl i32 %8, 7, !dbg !8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !9
  %11 = lshr i32 %10, 2, !dbg !9
  %12 = and i32 %11, 31, !dbg !9
  %13 = lshr i32 %10, 3, !dbg !9
  %14 = and i32 %13, 15, !dbg !9
  %15 = or disjoint i32 %14, 16, !dbg !9
  %16 = or disjoint i32 %12, %9, !dbg !10
  %17 = or disjoint i32 %16, 32, !dbg !10
  %18 = or disjoint i32 %16, 64, !dbg !10
  %19 = or disjoint i32 %16, 96, !dbg !10
  %20 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y(), !dbg !11
  %21 = shl nuw nsw i32 %20, 6, !dbg !12
  %22 = shl nuw nsw i32 %10, 3, !dbg !13
  %23 = and i32 %22, 56, !dbg !13
  %24 = or disjoint i32 %23, %21, !dbg !14
  %25 = and i32 %22, 24, !dbg !15
  %26 = mul i32 %4, %16, !dbg !16
  %27 = mul i32 %4, %17, !dbg !16
  %28 = mul i32 %4, %18, !dbg !16
  %29 = mul i32 %4, %19, !dbg !16
  %30 = sext i32 %26 to i64, !dbg !17
  %31 = getelementptr half, ptr addrspace(1) %0, i64 %30, !dbg !17
  %32 = sext i32 %27 to i64, !dbg !17
  %33 = getelementptr half, ptr addrspace(1) %0, i64 %32, !dbg !17
  %34 = sext i32 %28 to i64, !dbg !17
  %35 = getelementptr half, ptr addrspace(1) %0, i64 %34, !dbg !17
  %36 = sext i32 %29 to i64, !dbg !17
  %37 = getelementptr half, ptr addrspace(1) %0, i64 %36, !dbg !17
  %38 = icmp sgt i32 %4, 0, !dbg !18
  %39 = zext nneg i32 %25 to i64, !dbg !19
  %40 = getelementptr half, ptr addrspace(1) %31, i64 %39, !dbg !19
  %41 = getelementptr half, ptr addrspace(1) %33, i64 %39, !dbg !19
  %42 = getelementptr half, ptr addrspace(1) %35, i64 %39, !dbg !19
  %43 = getelementptr half, ptr addrspace(1) %37, i64 %39, !dbg !19
  %44 = shl nuw nsw i32 %10, 4, !dbg !20
  %45 = and i32 %44, 2032, !dbg !20
  %46 = shl nuw nsw i32 %10, 1, !dbg !20
  %47 = and i32 %46, 48, !dbg !20
  %48 = xor i32 %45, %47, !dbg !20
  %49 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %48, !dbg !20
  %50 = select i1 %38, i32 16, i32 0, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %49, ptr addrspace(1) %40, i32 %50) #2, !dbg !20
  %51 = or disjoint i32 %48, 2048, !dbg !20
  %52 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %51, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %52, ptr addrspace(1) %41, i32 %50) #2, !dbg !20
  %53 = or disjoint i32 %48, 4096, !dbg !20
  %54 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %53, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %54, ptr addrspace(1) %42, i32 %50) #2, !dbg !20
  %55 = or disjoint i32 %48, 6144, !dbg !20
  %56 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %55, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %56, ptr addrspace(1) %43, i32 %50) #2, !dbg !20
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !20
  %57 = mul i32 %3, %14, !dbg !21
  %58 = mul i32 %3, %15, !dbg !21
  %59 = sext i32 %57 to i64, !dbg !22
  %60 = getelementptr half, ptr addrspace(1) %1, i64 %59, !dbg !22
  %61 = sext i32 %58 to i64, !dbg !22
  %62 = getelementptr half, ptr addrspace(1) %1, i64 %61, !dbg !22
  %63 = zext nneg i32 %24 to i64, !dbg !23
  %64 = getelementptr half, ptr addrspace(1) %60, i64 %63, !dbg !23
  %65 = getelementptr half, ptr addrspace(1) %62, i64 %63, !dbg !23
  %66 = and i32 %46, 112, !dbg !24
  %67 = xor i32 %45, %66, !dbg !24
  %68 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %67, !dbg !24
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %68, ptr addrspace(1) %64, i32 %50) #2, !dbg !24
  %69 = or disjoint i32 %67, 2048, !dbg !24
  %70 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %69, !dbg !24
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %70, ptr addrspace(1) %65, i32 %50) #2, !dbg !24
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !24
  %71 = icmp sgt i32 %4, 32, !dbg !18
  %72 = or disjoint i32 %25, 32, !dbg !25
  %73 = or disjoint i32 %14, 32, !dbg !25
  %74 = or disjoint i32 %14, 48, !dbg !25
  %75 = zext nneg i32 %72 to i64, !dbg !19
  %76 = getelementptr half, ptr addrspace(1) %31, i64 %75, !dbg !19
  %77 = getelementptr half, ptr addrspace(1) %33, i64 %75, !dbg !19
  %78 = getelementptr half, ptr addrspace(1) %35, i64 %75, !dbg !19
  %79 = getelementptr half, ptr addrspace(1) %37, i64 %75, !dbg !19
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  %80 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %48, !dbg !20
  %81 = select i1 %71, i32 16, i32 0, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %80, ptr addrspace(1) %76, i32 %81) #2, !dbg !20
  %82 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %51, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %82, ptr addrspace(1) %77, i32 %81) #2, !dbg !20
  %83 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %53, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %83, ptr addrspace(1) %78, i32 %81) #2, !dbg !20
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %55, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %84, ptr addrspace(1) %79, i32 %81) #2, !dbg !20
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !20
  %85 = mul i32 %3, %73, !dbg !21
  %86 = mul i32 %3, %74, !dbg !21
  %87 = sext i32 %85 to i64, !dbg !22
  %88 = getelementptr half, ptr addrspace(1) %1, i64 %87, !dbg !22
  %89 = sext i32 %86 to i64, !dbg !22
  %90 = getelementptr half, ptr addrspace(1) %1, i64 %89, !dbg !22
  %91 = getelementptr half, ptr addrspace(1) %88, i64 %63, !dbg !23
  %92 = getelementptr half, ptr addrspace(1) %90, i64 %63, !dbg !23
  %93 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 28672), i32 %67, !dbg !24
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %93, ptr addrspace(1) %91, i32 %81) #2, !dbg !24
  %94 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 28672), i32 %69, !dbg !24
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %94, ptr addrspace(1) %92, i32 %81) #2, !dbg !24
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !24
  %invariant.gep = getelementptr half, ptr addrspace(1) %1, i64 %63, !dbg !18
  br i1 %38, label %.lr.ph, label %._crit_edge, !dbg !18

.lr.ph:                                           ; preds = %7
  %95 = add nsw i32 %4, -64
  br label %96, !dbg !18

96:                                               ; preds = %.lr.ph, %96
  %97 = phi i32 [ -1, %.lr.ph ], [ %167, %96 ]
  %98 = phi i32 [ 1, %.lr.ph ], [ %383, %96 ]
  %99 = phi float [ 0.000000e+00, %.lr.ph ], [ %317, %96 ]
  %100 = phi float [ 0.000000e+00, %.lr.ph ], [ %318, %96 ]
  %101 = phi float [ 0.000000e+00, %.lr.ph ], [ %319, %96 ]
  %102 = phi float [ 0.000000e+00, %.lr.ph ], [ %320, %96 ]
  %103 = phi float [ 0.000000e+00, %.lr.ph ], [ %321, %96 ]
  %104 = phi float [ 0.000000e+00, %.lr.ph ], [ %322, %96 ]
  %105 = phi float [ 0.000000e+00, %.lr.ph ], [ %323, %96 ]
  %106 = phi float [ 0.000000e+00, %.lr.ph ], [ %324, %96 ]
  %107 = phi float [ 0.000000e+00, %.lr.ph ], [ %325, %96 ]
  %108 = phi float [ 0.000000e+00, %.lr.ph ], [ %326, %96 ]
  %109 = phi float [ 0.000000e+00, %.lr.ph ], [ %327, %96 ]
  %110 = phi float [ 0.000000e+00, %.lr.ph ], [ %328, %96 ]
  %111 = phi float [ 0.000000e+00, %.lr.ph ], [ %329, %96 ]
  %112 = phi float [ 0.000000e+00, %.lr.ph ], [ %330, %96 ]
  %113 = phi float [ 0.000000e+00, %.lr.ph ], [ %331, %96 ]
  %114 = phi float [ 0.000000e+00, %.lr.ph ], [ %332, %96 ]
  %115 = phi float [ 0.000000e+00, %.lr.ph ], [ %333, %96 ]
  %116 = phi float [ 0.000000e+00, %.lr.ph ], [ %334, %96 ]
  %117 = phi float [ 0.000000e+00, %.lr.ph ], [ %335, %96 ]
  %118 = phi float [ 0.000000e+00, %.lr.ph ], [ %336, %96 ]
  %119 = phi float [ 0.000000e+00, %.lr.ph ], [ %337, %96 ]
  %120 = phi float [ 0.000000e+00, %.lr.ph ], [ %338, %96 ]
  %121 = phi float [ 0.000000e+00, %.lr.ph ], [ %339, %96 ]
  %122 = phi float [ 0.000000e+00, %.lr.ph ], [ %340, %96 ]
  %123 = phi float [ 0.000000e+00, %.lr.ph ], [ %341, %96 ]
  %124 = phi float [ 0.000000e+00, %.lr.ph ], [ %342, %96 ]
  %125 = phi float [ 0.000000e+00, %.lr.ph ], [ %343, %96 ]
  %126 = phi float [ 0.000000e+00, %.lr.ph ], [ %344, %96 ]
  %127 = phi float [ 0.000000e+00, %.lr.ph ], [ %345, %96 ]
  %128 = phi float [ 0.000000e+00, %.lr.ph ], [ %346, %96 ]
  %129 = phi float [ 0.000000e+00, %.lr.ph ], [ %347, %96 ]
  %130 = phi float [ 0.000000e+00, %.lr.ph ], [ %348, %96 ]
  %131 = phi float [ 0.000000e+00, %.lr.ph ], [ %349, %96 ]
  %132 = phi float [ 0.000000e+00, %.lr.ph ], [ %350, %96 ]
  %133 = phi float [ 0.000000e+00, %.lr.ph ], [ %351, %96 ]
  %134 = phi float [ 0.000000e+00, %.lr.ph ], [ %352, %96 ]
  %135 = phi float [ 0.000000e+00, %.lr.ph ], [ %353, %96 ]
  %136 = phi float [ 0.000000e+00, %.lr.ph ], [ %354, %96 ]
  %137 = phi float [ 0.000000e+00, %.lr.ph ], [ %355, %96 ]
  %138 = phi float [ 0.000000e+00, %.lr.ph ], [ %356, %96 ]
  %139 = phi float [ 0.000000e+00, %.lr.ph ], [ %357, %96 ]
  %140 = phi float [ 0.000000e+00, %.lr.ph ], [ %358, %96 ]
  %141 = phi float [ 0.000000e+00, %.lr.ph ], [ %359, %96 ]
  %142 = phi float [ 0.000000e+00, %.lr.ph ], [ %360, %96 ]
  %143 = phi float [ 0.000000e+00, %.lr.ph ], [ %361, %96 ]
  %144 = phi float [ 0.000000e+00, %.lr.ph ], [ %362, %96 ]
  %145 = phi float [ 0.000000e+00, %.lr.ph ], [ %363, %96 ]
  %146 = phi float [ 0.000000e+00, %.lr.ph ], [ %364, %96 ]
  %147 = phi float [ 0.000000e+00, %.lr.ph ], [ %365, %96 ]
  %148 = phi float [ 0.000000e+00, %.lr.ph ], [ %366, %96 ]
  %149 = phi float [ 0.000000e+00, %.lr.ph ], [ %367, %96 ]
  %150 = phi float [ 0.000000e+00, %.lr.ph ], [ %368, %96 ]
  %151 = phi float [ 0.000000e+00, %.lr.ph ], [ %369, %96 ]
  %152 = phi float [ 0.000000e+00, %.lr.ph ], [ %370, %96 ]
  %153 = phi float [ 0.000000e+00, %.lr.ph ], [ %371, %96 ]
  %154 = phi float [ 0.000000e+00, %.lr.ph ], [ %372, %96 ]
  %155 = phi float [ 0.000000e+00, %.lr.ph ], [ %373, %96 ]
  %156 = phi float [ 0.000000e+00, %.lr.ph ], [ %374, %96 ]
  %157 = phi float [ 0.000000e+00, %.lr.ph ], [ %375, %96 ]
  %158 = phi float [ 0.000000e+00, %.lr.ph ], [ %376, %96 ]
  %159 = phi float [ 0.000000e+00, %.lr.ph ], [ %377, %96 ]
  %160 = phi float [ 0.000000e+00, %.lr.ph ], [ %378, %96 ]
  %161 = phi float [ 0.000000e+00, %.lr.ph ], [ %379, %96 ]
  %162 = phi float [ 0.000000e+00, %.lr.ph ], [ %380, %96 ]
  %163 = phi i32 [ 0, %.lr.ph ], [ %406, %96 ]
  %164 = icmp slt i32 %163, %95, !dbg !18
  %165 = add i32 %97, 1, !dbg !18
  %166 = icmp sgt i32 %165, 2, !dbg !18
  %167 = select i1 %166, i32 0, i32 %165, !dbg !18
  tail call void @llvm.nvvm.cp.async.wait.group(i32 2), !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  %.idx = shl i32 %167, 13, !dbg !20
  %168 = getelementptr i8, ptr addrspace(3) @global_smem, i32 %.idx, !dbg !20
  %.idx2 = shl i32 %167, 12, !dbg !24
  %169 = getelementptr i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %.idx2, !dbg !24
  %170 = ptrtoint ptr addrspace(3) %168 to i32, !dbg !26
  %171 = lshr exact i32 %170, 4, !dbg !26
  %172 = and i32 %171, 16383, !dbg !26
  %173 = zext nneg i32 %172 to i64, !dbg !26
  %174 = ptrtoint ptr addrspace(3) %169 to i32, !dbg !26
  %175 = lshr exact i32 %174, 4, !dbg !26
  %176 = and i32 %175, 16383, !dbg !26
  %177 = zext nneg i32 %176 to i64, !dbg !26
  tail call void @llvm.nvvm.wgmma.fence.sync.aligned(), !dbg !26
  %178 = or disjoint i64 %173, -9223371899415822336, !dbg !26
  %179 = or disjoint i64 %177, 4611686293305294848, !dbg !26
  %180 = tail call { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } asm sideeffect "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $64, $65, $66, 1, 1, 0, 1;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,l,l,b"(float %99, float %100, float %101, float %102, float %103, float %104, float %105, float %106, float %107, float %108, float %109, float %110, float %111, float %112, float %113, float %114, float %115, float %116, float %117, float %118, float %119, float %120, float %121, float %122, float %123, float %124, float %125, float %126, float %127, float %128, float %129, float %130, i64 %178, i64 %179, i1 true) #2, !dbg !26
  %181 = add nuw nsw i64 %173, -9223371899415822334, !dbg !26
  %182 = add nuw nsw i64 %177, 4611686293305294976, !dbg !26
  %183 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 0, !dbg !26
  %184 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 1, !dbg !26
  %185 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 2, !dbg !26
  %186 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 3, !dbg !26
  %187 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 4, !dbg !26
  %188 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 5, !dbg !26
  %189 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 6, !dbg !26
  %190 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 7, !dbg !26
  %191 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 8, !dbg !26
  %192 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 9, !dbg !26
  %193 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 10, !dbg !26
  %194 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 11, !dbg !26
  %195 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 12, !dbg !26
  %196 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 13, !dbg !26
  %197 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 14, !dbg !26
  %198 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 15, !dbg !26
  %199 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 16, !dbg !26
  %200 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 17, !dbg !26
  %201 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 18, !dbg !26
  %202 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 19, !dbg !26
  %203 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 20, !dbg !26
  %204 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 21, !dbg !26
  %205 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 22, !dbg !26
  %206 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 23, !dbg !26
  %207 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 24, !dbg !26
  %208 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 25, !dbg !26
  %209 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 26, !dbg !26
  %210 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 27, !dbg !26
  %211 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 28, !dbg !26
  %212 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 29, !dbg !26
  %213 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 30, !dbg !26
  %214 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %180, 31, !dbg !26
  %215 = tail call { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } asm sideeffect "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $64, $65, $66, 1, 1, 0, 1;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,l,l,b"(float %183, float %184, float %185, float %186, float %187, float %188, float %189, float %190, float %191, float %192, float %193, float %194, float %195, float %196, float %197, float %198, float %199, float %200, float %201, float %202, float %203, float %204, float %205, float %206, float %207, float %208, float %209, float %210, float %211, float %212, float %213, float %214, i64 %181, i64 %182, i1 true) #2, !dbg !26
  %216 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 0, !dbg !26
  %217 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 1, !dbg !26
  %218 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 2, !dbg !26
  %219 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 3, !dbg !26
  %220 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 4, !dbg !26
  %221 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 5, !dbg !26
  %222 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 6, !dbg !26
  %223 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 7, !dbg !26
  %224 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 8, !dbg !26
  %225 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 9, !dbg !26
  %226 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 10, !dbg !26
  %227 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 11, !dbg !26
  %228 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 12, !dbg !26
  %229 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 13, !dbg !26
  %230 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 14, !dbg !26
  %231 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 15, !dbg !26
  %232 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 16, !dbg !26
  %233 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 17, !dbg !26
  %234 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 18, !dbg !26
  %235 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 19, !dbg !26
  %236 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 20, !dbg !26
  %237 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 21, !dbg !26
  %238 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 22, !dbg !26
  %239 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 23, !dbg !26
  %240 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 24, !dbg !26
  %241 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 25, !dbg !26
  %242 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 26, !dbg !26
  %243 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 27, !dbg !26
  %244 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 28, !dbg !26
  %245 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 29, !dbg !26
  %246 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 30, !dbg !26
  %247 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %215, 31, !dbg !26
  %248 = add nuw nsw i64 %173, -9223371899415822080, !dbg !26
  %249 = tail call { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } asm sideeffect "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $64, $65, $66, 1, 1, 0, 1;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,l,l,b"(float %131, float %132, float %133, float %134, float %135, float %136, float %137, float %138, float %139, float %140, float %141, float %142, float %143, float %144, float %145, float %146, float %147, float %148, float %149, float %150, float %151, float %152, float %153, float %154, float %155, float %156, float %157, float %158, float %159, float %160, float %161, float %162, i64 %248, i64 %179, i1 true) #2, !dbg !26
  %250 = add nuw nsw i64 %173, -9223371899415822078, !dbg !26
  %251 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 0, !dbg !26
  %252 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 1, !dbg !26
  %253 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 2, !dbg !26
  %254 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 3, !dbg !26
  %255 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 4, !dbg !26
  %256 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 5, !dbg !26
  %257 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 6, !dbg !26
  %258 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 7, !dbg !26
  %259 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 8, !dbg !26
  %260 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 9, !dbg !26
  %261 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 10, !dbg !26
  %262 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 11, !dbg !26
  %263 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 12, !dbg !26
  %264 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 13, !dbg !26
  %265 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 14, !dbg !26
  %266 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 15, !dbg !26
  %267 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 16, !dbg !26
  %268 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 17, !dbg !26
  %269 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 18, !dbg !26
  %270 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 19, !dbg !26
  %271 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 20, !dbg !26
  %272 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 21, !dbg !26
  %273 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 22, !dbg !26
  %274 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 23, !dbg !26
  %275 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 24, !dbg !26
  %276 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 25, !dbg !26
  %277 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 26, !dbg !26
  %278 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 27, !dbg !26
  %279 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 28, !dbg !26
  %280 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 29, !dbg !26
  %281 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 30, !dbg !26
  %282 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %249, 31, !dbg !26
  %283 = tail call { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } asm sideeffect "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $64, $65, $66, 1, 1, 0, 1;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,l,l,b"(float %251, float %252, float %253, float %254, float %255, float %256, float %257, float %258, float %259, float %260, float %261, float %262, float %263, float %264, float %265, float %266, float %267, float %268, float %269, float %270, float %271, float %272, float %273, float %274, float %275, float %276, float %277, float %278, float %279, float %280, float %281, float %282, i64 %250, i64 %182, i1 true) #2, !dbg !26
  %284 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 0, !dbg !26
  %285 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 1, !dbg !26
  %286 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 2, !dbg !26
  %287 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 3, !dbg !26
  %288 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 4, !dbg !26
  %289 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 5, !dbg !26
  %290 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 6, !dbg !26
  %291 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 7, !dbg !26
  %292 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 8, !dbg !26
  %293 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 9, !dbg !26
  %294 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 10, !dbg !26
  %295 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 11, !dbg !26
  %296 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 12, !dbg !26
  %297 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 13, !dbg !26
  %298 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 14, !dbg !26
  %299 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 15, !dbg !26
  %300 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 16, !dbg !26
  %301 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 17, !dbg !26
  %302 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 18, !dbg !26
  %303 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 19, !dbg !26
  %304 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 20, !dbg !26
  %305 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 21, !dbg !26
  %306 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 22, !dbg !26
  %307 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 23, !dbg !26
  %308 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 24, !dbg !26
  %309 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 25, !dbg !26
  %310 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 26, !dbg !26
  %311 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 27, !dbg !26
  %312 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 28, !dbg !26
  %313 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 29, !dbg !26
  %314 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 30, !dbg !26
  %315 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %283, 31, !dbg !26
  tail call void @llvm.nvvm.wgmma.commit_group.sync.aligned(), !dbg !26
  %316 = tail call { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } asm sideeffect "// wait for regs: $0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31,$32,$33,$34,$35,$36,$37,$38,$39,$40,$41,$42,$43,$44,$45,$46,$47,$48,$49,$50,$51,$52,$53,$54,$55,$56,$57,$58,$59,$60,$61,$62,$63,$64,$65,$66,$67,$68,$69\0A\09wgmma.wait_group.sync.aligned 1;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=l,=r,=r,=l,=r,=r,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69"(float %216, float %217, float %218, float %219, float %220, float %221, float %222, float %223, float %224, float %225, float %226, float %227, float %228, float %229, float %230, float %231, float %232, float %233, float %234, float %235, float %236, float %237, float %238, float %239, float %240, float %241, float %242, float %243, float %244, float %245, float %246, float %247, float %284, float %285, float %286, float %287, float %288, float %289, float %290, float %291, float %292, float %293, float %294, float %295, float %296, float %297, float %298, float %299, float %300, float %301, float %302, float %303, float %304, float %305, float %306, float %307, float %308, float %309, float %310, float %311, float %312, float %313, float %314, float %315, ptr addrspace(3) %168, i32 0, i32 0, ptr addrspace(3) %169, i32 0, i32 0) #2, !dbg !26
  %317 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 0, !dbg !26
  %318 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 1, !dbg !26
  %319 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 2, !dbg !26
  %320 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 3, !dbg !26
  %321 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 4, !dbg !26
  %322 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 5, !dbg !26
  %323 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 6, !dbg !26
  %324 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 7, !dbg !26
  %325 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 8, !dbg !26
  %326 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 9, !dbg !26
  %327 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 10, !dbg !26
  %328 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 11, !dbg !26
  %329 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 12, !dbg !26
  %330 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 13, !dbg !26
  %331 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 14, !dbg !26
  %332 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 15, !dbg !26
  %333 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 16, !dbg !26
  %334 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 17, !dbg !26
  %335 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 18, !dbg !26
  %336 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 19, !dbg !26
  %337 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 20, !dbg !26
  %338 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 21, !dbg !26
  %339 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 22, !dbg !26
  %340 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 23, !dbg !26
  %341 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 24, !dbg !26
  %342 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 25, !dbg !26
  %343 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 26, !dbg !26
  %344 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 27, !dbg !26
  %345 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 28, !dbg !26
  %346 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 29, !dbg !26
  %347 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 30, !dbg !26
  %348 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 31, !dbg !26
  %349 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 32, !dbg !26
  %350 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 33, !dbg !26
  %351 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 34, !dbg !26
  %352 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 35, !dbg !26
  %353 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 36, !dbg !26
  %354 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 37, !dbg !26
  %355 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 38, !dbg !26
  %356 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 39, !dbg !26
  %357 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 40, !dbg !26
  %358 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 41, !dbg !26
  %359 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 42, !dbg !26
  %360 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 43, !dbg !26
  %361 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 44, !dbg !26
  %362 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 45, !dbg !26
  %363 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 46, !dbg !26
  %364 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 47, !dbg !26
  %365 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 48, !dbg !26
  %366 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 49, !dbg !26
  %367 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 50, !dbg !26
  %368 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 51, !dbg !26
  %369 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 52, !dbg !26
  %370 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 53, !dbg !26
  %371 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 54, !dbg !26
  %372 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 55, !dbg !26
  %373 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 56, !dbg !26
  %374 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 57, !dbg !26
  %375 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 58, !dbg !26
  %376 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 59, !dbg !26
  %377 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 60, !dbg !26
  %378 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 61, !dbg !26
  %379 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 62, !dbg !26
  %380 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, ptr addrspace(3), i32, i32, ptr addrspace(3), i32, i32 } %316, 63, !dbg !26
  %381 = add i32 %98, 1, !dbg !18
  %382 = icmp sgt i32 %381, 2, !dbg !18
  %383 = select i1 %382, i32 0, i32 %381, !dbg !18
  %384 = add i32 %163, 64, !dbg !18
  %385 = or disjoint i32 %384, %25, !dbg !25
  %386 = or disjoint i32 %384, %14, !dbg !25
  %387 = or disjoint i32 %384, %15, !dbg !25
  %388 = sext i32 %385 to i64, !dbg !19
  %389 = getelementptr half, ptr addrspace(1) %31, i64 %388, !dbg !19
  %390 = getelementptr half, ptr addrspace(1) %33, i64 %388, !dbg !19
  %391 = getelementptr half, ptr addrspace(1) %35, i64 %388, !dbg !19
  %392 = getelementptr half, ptr addrspace(1) %37, i64 %388, !dbg !19
  %.idx3 = shl i32 %383, 13, !dbg !20
  %393 = getelementptr i8, ptr addrspace(3) @global_smem, i32 %.idx3, !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  %394 = getelementptr inbounds nuw i8, ptr addrspace(3) %393, i32 %48, !dbg !20
  %395 = select i1 %164, i32 16, i32 0, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %394, ptr addrspace(1) %389, i32 %395) #2, !dbg !20
  %396 = getelementptr inbounds nuw i8, ptr addrspace(3) %393, i32 %51, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %396, ptr addrspace(1) %390, i32 %395) #2, !dbg !20
  %397 = getelementptr inbounds nuw i8, ptr addrspace(3) %393, i32 %53, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %397, ptr addrspace(1) %391, i32 %395) #2, !dbg !20
  %398 = getelementptr inbounds nuw i8, ptr addrspace(3) %393, i32 %55, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %398, ptr addrspace(1) %392, i32 %395) #2, !dbg !20
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !20
  %399 = mul i32 %386, %3, !dbg !21
  %400 = mul i32 %387, %3, !dbg !21
  %401 = sext i32 %399 to i64, !dbg !22
  %402 = sext i32 %400 to i64, !dbg !22
  %gep = getelementptr half, ptr addrspace(1) %invariant.gep, i64 %401, !dbg !23
  %gep6 = getelementptr half, ptr addrspace(1) %invariant.gep, i64 %402, !dbg !23
  %.idx4 = shl i32 %383, 12, !dbg !24
  %403 = getelementptr i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 24576), i32 %.idx4, !dbg !24
  %404 = getelementptr inbounds nuw i8, ptr addrspace(3) %403, i32 %67, !dbg !24
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %404, ptr addrspace(1) %gep, i32 %395) #2, !dbg !24
  %405 = getelementptr inbounds nuw i8, ptr addrspace(3) %403, i32 %69, !dbg !24
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %405, ptr addrspace(1) %gep6, i32 %395) #2, !dbg !24
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !24
  %406 = add i32 %163, 32, !dbg !18
  %407 = icmp slt i32 %406, %4, !dbg !18
  br i1 %407, label %96, label %._crit_edge, !dbg !18

._crit_edge:                                      ; preds = %96, %7
  %408 = phi float [ 0.000000e+00, %7 ], [ %317, %96 ], !dbg !27
  %409 = phi float [ 0.000000e+00, %7 ], [ %318, %96 ], !dbg !27
  %410 = phi float [ 0.000000e+00, %7 ], [ %319, %96 ], !dbg !27
  %411 = phi float [ 0.000000e+00, %7 ], [ %320, %96 ], !dbg !27
  %412 = phi float [ 0.000000e+00, %7 ], [ %321, %96 ], !dbg !27
  %413 = phi float [ 0.000000e+00, %7 ], [ %322, %96 ], !dbg !27
  %414 = phi float [ 0.000000e+00, %7 ], [ %323, %96 ], !dbg !27
  %415 = phi float [ 0.000000e+00, %7 ], [ %324, %96 ], !dbg !27
  %416 = phi float [ 0.000000e+00, %7 ], [ %325, %96 ], !dbg !27
  %417 = phi float [ 0.000000e+00, %7 ], [ %326, %96 ], !dbg !27
  %418 = phi float [ 0.000000e+00, %7 ], [ %327, %96 ], !dbg !27
  %419 = phi float [ 0.000000e+00, %7 ], [ %328, %96 ], !dbg !27
  %420 = phi float [ 0.000000e+00, %7 ], [ %329, %96 ], !dbg !27
  %421 = phi float [ 0.000000e+00, %7 ], [ %330, %96 ], !dbg !27
  %422 = phi float [ 0.000000e+00, %7 ], [ %331, %96 ], !dbg !27
  %423 = phi float [ 0.000000e+00, %7 ], [ %332, %96 ], !dbg !27
  %424 = phi float [ 0.000000e+00, %7 ], [ %333, %96 ], !dbg !27
  %425 = phi float [ 0.000000e+00, %7 ], [ %334, %96 ], !dbg !27
  %426 = phi float [ 0.000000e+00, %7 ], [ %335, %96 ], !dbg !27
  %427 = phi float [ 0.000000e+00, %7 ], [ %336, %96 ], !dbg !27
  %428 = phi float [ 0.000000e+00, %7 ], [ %337, %96 ], !dbg !27
  %429 = phi float [ 0.000000e+00, %7 ], [ %338, %96 ], !dbg !27
  %430 = phi float [ 0.000000e+00, %7 ], [ %339, %96 ], !dbg !27
  %431 = phi float [ 0.000000e+00, %7 ], [ %340, %96 ], !dbg !27
  %432 = phi float [ 0.000000e+00, %7 ], [ %341, %96 ], !dbg !27
  %433 = phi float [ 0.000000e+00, %7 ], [ %342, %96 ], !dbg !27
  %434 = phi float [ 0.000000e+00, %7 ], [ %343, %96 ], !dbg !27
  %435 = phi float [ 0.000000e+00, %7 ], [ %344, %96 ], !dbg !27
  %436 = phi float [ 0.000000e+00, %7 ], [ %345, %96 ], !dbg !27
  %437 = phi float [ 0.000000e+00, %7 ], [ %346, %96 ], !dbg !27
  %438 = phi float [ 0.000000e+00, %7 ], [ %347, %96 ], !dbg !27
  %439 = phi float [ 0.000000e+00, %7 ], [ %348, %96 ], !dbg !27
  %440 = phi float [ 0.000000e+00, %7 ], [ %349, %96 ], !dbg !27
  %441 = phi float [ 0.000000e+00, %7 ], [ %350, %96 ], !dbg !27
  %442 = phi float [ 0.000000e+00, %7 ], [ %351, %96 ], !dbg !27
  %443 = phi float [ 0.000000e+00, %7 ], [ %352, %96 ], !dbg !27
  %444 = phi float [ 0.000000e+00, %7 ], [ %353, %96 ], !dbg !27
  %445 = phi float [ 0.000000e+00, %7 ], [ %354, %96 ], !dbg !27
  %446 = phi float [ 0.000000e+00, %7 ], [ %355, %96 ], !dbg !27
  %447 = phi float [ 0.000000e+00, %7 ], [ %356, %96 ], !dbg !27
  %448 = phi float [ 0.000000e+00, %7 ], [ %357, %96 ], !dbg !27
  %449 = phi float [ 0.000000e+00, %7 ], [ %358, %96 ], !dbg !27
  %450 = phi float [ 0.000000e+00, %7 ], [ %359, %96 ], !dbg !27
  %451 = phi float [ 0.000000e+00, %7 ], [ %360, %96 ], !dbg !27
  %452 = phi float [ 0.000000e+00, %7 ], [ %361, %96 ], !dbg !27
  %453 = phi float [ 0.000000e+00, %7 ], [ %362, %96 ], !dbg !27
  %454 = phi float [ 0.000000e+00, %7 ], [ %363, %96 ], !dbg !27
  %455 = phi float [ 0.000000e+00, %7 ], [ %364, %96 ], !dbg !27
  %456 = phi float [ 0.000000e+00, %7 ], [ %365, %96 ], !dbg !27
  %457 = phi float [ 0.000000e+00, %7 ], [ %366, %96 ], !dbg !27
  %458 = phi float [ 0.000000e+00, %7 ], [ %367, %96 ], !dbg !27
  %459 = phi float [ 0.000000e+00, %7 ], [ %368, %96 ], !dbg !27
  %460 = phi float [ 0.000000e+00, %7 ], [ %369, %96 ], !dbg !27
  %461 = phi float [ 0.000000e+00, %7 ], [ %370, %96 ], !dbg !27
  %462 = phi float [ 0.000000e+00, %7 ], [ %371, %96 ], !dbg !27
  %463 = phi float [ 0.000000e+00, %7 ], [ %372, %96 ], !dbg !27
  %464 = phi float [ 0.000000e+00, %7 ], [ %373, %96 ], !dbg !27
  %465 = phi float [ 0.000000e+00, %7 ], [ %374, %96 ], !dbg !27
  %466 = phi float [ 0.000000e+00, %7 ], [ %375, %96 ], !dbg !27
  %467 = phi float [ 0.000000e+00, %7 ], [ %376, %96 ], !dbg !27
  %468 = phi float [ 0.000000e+00, %7 ], [ %377, %96 ], !dbg !27
  %469 = phi float [ 0.000000e+00, %7 ], [ %378, %96 ], !dbg !27
  %470 = phi float [ 0.000000e+00, %7 ], [ %379, %96 ], !dbg !27
  %471 = phi float [ 0.000000e+00, %7 ], [ %380, %96 ], !dbg !27
  %472 = or disjoint i32 %13, %9, !dbg !10
  %473 = or i32 %472, 112, !dbg !10
  %474 = or disjoint i32 %14, %9, !dbg !10
  %475 = or disjoint i32 %474, 96, !dbg !10
  %476 = or disjoint i32 %474, 80, !dbg !10
  %477 = or disjoint i32 %474, 64, !dbg !10
  %478 = or disjoint i32 %74, %9, !dbg !10
  %479 = or disjoint i32 %73, %9, !dbg !10
  %480 = or disjoint i32 %15, %9, !dbg !10
  %481 = tail call { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } asm sideeffect "// wait for regs: $0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31,$32,$33,$34,$35,$36,$37,$38,$39,$40,$41,$42,$43,$44,$45,$46,$47,$48,$49,$50,$51,$52,$53,$54,$55,$56,$57,$58,$59,$60,$61,$62,$63\0A\09wgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63"(float %408, float %409, float %410, float %411, float %412, float %413, float %414, float %415, float %416, float %417, float %418, float %419, float %420, float %421, float %422, float %423, float %424, float %425, float %426, float %427, float %428, float %429, float %430, float %431, float %432, float %433, float %434, float %435, float %436, float %437, float %438, float %439, float %440, float %441, float %442, float %443, float %444, float %445, float %446, float %447, float %448, float %449, float %450, float %451, float %452, float %453, float %454, float %455, float %456, float %457, float %458, float %459, float %460, float %461, float %462, float %463, float %464, float %465, float %466, float %467, float %468, float %469, float %470, float %471) #2, !dbg !18
  tail call void @llvm.nvvm.cp.async.wait.group(i32 0), !dbg !18
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !18
  %482 = mul i32 %3, %474, !dbg !28
  %483 = mul i32 %3, %480, !dbg !28
  %484 = mul i32 %3, %479, !dbg !28
  %485 = mul i32 %3, %478, !dbg !28
  %486 = mul i32 %3, %477, !dbg !28
  %487 = mul i32 %3, %476, !dbg !28
  %488 = mul i32 %3, %475, !dbg !28
  %489 = mul i32 %3, %473, !dbg !28
  %490 = sext i32 %482 to i64, !dbg !29
  %491 = getelementptr half, ptr addrspace(1) %2, i64 %490, !dbg !29
  %492 = sext i32 %483 to i64, !dbg !29
  %493 = getelementptr half, ptr addrspace(1) %2, i64 %492, !dbg !29
  %494 = sext i32 %484 to i64, !dbg !29
  %495 = getelementptr half, ptr addrspace(1) %2, i64 %494, !dbg !29
  %496 = sext i32 %485 to i64, !dbg !29
  %497 = getelementptr half, ptr addrspace(1) %2, i64 %496, !dbg !29
  %498 = sext i32 %486 to i64, !dbg !29
  %499 = getelementptr half, ptr addrspace(1) %2, i64 %498, !dbg !29
  %500 = sext i32 %487 to i64, !dbg !29
  %501 = getelementptr half, ptr addrspace(1) %2, i64 %500, !dbg !29
  %502 = sext i32 %488 to i64, !dbg !29
  %503 = getelementptr half, ptr addrspace(1) %2, i64 %502, !dbg !29
  %504 = sext i32 %489 to i64, !dbg !29
  %505 = getelementptr half, ptr addrspace(1) %2, i64 %504, !dbg !29
  %506 = getelementptr half, ptr addrspace(1) %491, i64 %63, !dbg !30
  %507 = getelementptr half, ptr addrspace(1) %493, i64 %63, !dbg !30
  %508 = getelementptr half, ptr addrspace(1) %495, i64 %63, !dbg !30
  %509 = getelementptr half, ptr addrspace(1) %497, i64 %63, !dbg !30
  %510 = getelementptr half, ptr addrspace(1) %499, i64 %63, !dbg !30
  %511 = getelementptr half, ptr addrspace(1) %501, i64 %63, !dbg !30
  %512 = getelementptr half, ptr addrspace(1) %503, i64 %63, !dbg !30
  %513 = getelementptr half, ptr addrspace(1) %505, i64 %63, !dbg !30
  %514 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 0, !dbg !31
  %515 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 1, !dbg !31
  %516 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 2, !dbg !31
  %517 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 3, !dbg !31
  %518 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 4, !dbg !31
  %519 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 5, !dbg !31
  %520 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 6, !dbg !31
  %521 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 7, !dbg !31
  %522 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 8, !dbg !31
  %523 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 9, !dbg !31
  %524 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 10, !dbg !31
  %525 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 11, !dbg !31
  %526 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 12, !dbg !31
  %527 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 13, !dbg !31
  %528 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 14, !dbg !31
  %529 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 15, !dbg !31
  %530 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 16, !dbg !31
  %531 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 17, !dbg !31
  %532 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 18, !dbg !31
  %533 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 19, !dbg !31
  %534 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 20, !dbg !31
  %535 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 21, !dbg !31
  %536 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 22, !dbg !31
  %537 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 23, !dbg !31
  %538 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 24, !dbg !31
  %539 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 25, !dbg !31
  %540 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 26, !dbg !31
  %541 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 27, !dbg !31
  %542 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 28, !dbg !31
  %543 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 29, !dbg !31
  %544 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 30, !dbg !31
  %545 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 31, !dbg !31
  %546 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 32, !dbg !31
  %547 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 33, !dbg !31
  %548 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 34, !dbg !31
  %549 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 35, !dbg !31
  %550 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 36, !dbg !31
  %551 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 37, !dbg !31
  %552 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 38, !dbg !31
  %553 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 39, !dbg !31
  %554 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 40, !dbg !31
  %555 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 41, !dbg !31
  %556 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 42, !dbg !31
  %557 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 43, !dbg !31
  %558 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 44, !dbg !31
  %559 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 45, !dbg !31
  %560 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 46, !dbg !31
  %561 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 47, !dbg !31
  %562 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 48, !dbg !31
  %563 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 49, !dbg !31
  %564 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 50, !dbg !31
  %565 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 51, !dbg !31
  %566 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 52, !dbg !31
  %567 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 53, !dbg !31
  %568 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 54, !dbg !31
  %569 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 55, !dbg !31
  %570 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 56, !dbg !31
  %571 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 57, !dbg !31
  %572 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 58, !dbg !31
  %573 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 59, !dbg !31
  %574 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 60, !dbg !31
  %575 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 61, !dbg !31
  %576 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 62, !dbg !31
  %577 = extractvalue { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float } %481, 63, !dbg !31
  %578 = insertelement <2 x float> poison, float %514, i64 0, !dbg !31
  %579 = insertelement <2 x float> %578, float %515, i64 1, !dbg !31
  %580 = fptrunc <2 x float> %579 to <2 x half>, !dbg !31
  %581 = insertelement <2 x float> poison, float %516, i64 0, !dbg !31
  %582 = insertelement <2 x float> %581, float %517, i64 1, !dbg !31
  %583 = fptrunc <2 x float> %582 to <2 x half>, !dbg !31
  %584 = insertelement <2 x float> poison, float %518, i64 0, !dbg !31
  %585 = insertelement <2 x float> %584, float %519, i64 1, !dbg !31
  %586 = fptrunc <2 x float> %585 to <2 x half>, !dbg !31
  %587 = insertelement <2 x float> poison, float %520, i64 0, !dbg !31
  %588 = insertelement <2 x float> %587, float %521, i64 1, !dbg !31
  %589 = fptrunc <2 x float> %588 to <2 x half>, !dbg !31
  %590 = insertelement <2 x float> poison, float %522, i64 0, !dbg !31
  %591 = insertelement <2 x float> %590, float %523, i64 1, !dbg !31
  %592 = fptrunc <2 x float> %591 to <2 x half>, !dbg !31
  %593 = insertelement <2 x float> poison, float %524, i64 0, !dbg !31
  %594 = insertelement <2 x float> %593, float %525, i64 1, !dbg !31
  %595 = fptrunc <2 x float> %594 to <2 x half>, !dbg !31
  %596 = insertelement <2 x float> poison, float %526, i64 0, !dbg !31
  %597 = insertelement <2 x float> %596, float %527, i64 1, !dbg !31
  %598 = fptrunc <2 x float> %597 to <2 x half>, !dbg !31
  %599 = insertelement <2 x float> poison, float %528, i64 0, !dbg !31
  %600 = insertelement <2 x float> %599, float %529, i64 1, !dbg !31
  %601 = fptrunc <2 x float> %600 to <2 x half>, !dbg !31
  %602 = insertelement <2 x float> poison, float %530, i64 0, !dbg !31
  %603 = insertelement <2 x float> %602, float %531, i64 1, !dbg !31
  %604 = fptrunc <2 x float> %603 to <2 x half>, !dbg !31
  %605 = insertelement <2 x float> poison, float %532, i64 0, !dbg !31
  %606 = insertelement <2 x float> %605, float %533, i64 1, !dbg !31
  %607 = fptrunc <2 x float> %606 to <2 x half>, !dbg !31
  %608 = insertelement <2 x float> poison, float %534, i64 0, !dbg !31
  %609 = insertelement <2 x float> %608, float %535, i64 1, !dbg !31
  %610 = fptrunc <2 x float> %609 to <2 x half>, !dbg !31
  %611 = insertelement <2 x float> poison, float %536, i64 0, !dbg !31
  %612 = insertelement <2 x float> %611, float %537, i64 1, !dbg !31
  %613 = fptrunc <2 x float> %612 to <2 x half>, !dbg !31
  %614 = insertelement <2 x float> poison, float %538, i64 0, !dbg !31
  %615 = insertelement <2 x float> %614, float %539, i64 1, !dbg !31
  %616 = fptrunc <2 x float> %615 to <2 x half>, !dbg !31
  %617 = insertelement <2 x float> poison, float %540, i64 0, !dbg !31
  %618 = insertelement <2 x float> %617, float %541, i64 1, !dbg !31
  %619 = fptrunc <2 x float> %618 to <2 x half>, !dbg !31
  %620 = insertelement <2 x float> poison, float %542, i64 0, !dbg !31
  %621 = insertelement <2 x float> %620, float %543, i64 1, !dbg !31
  %622 = fptrunc <2 x float> %621 to <2 x half>, !dbg !31
  %623 = insertelement <2 x float> poison, float %544, i64 0, !dbg !31
  %624 = insertelement <2 x float> %623, float %545, i64 1, !dbg !31
  %625 = fptrunc <2 x float> %624 to <2 x half>, !dbg !31
  %626 = insertelement <2 x float> poison, float %546, i64 0, !dbg !31
  %627 = insertelement <2 x float> %626, float %547, i64 1, !dbg !31
  %628 = fptrunc <2 x float> %627 to <2 x half>, !dbg !31
  %629 = insertelement <2 x float> poison, float %548, i64 0, !dbg !31
  %630 = insertelement <2 x float> %629, float %549, i64 1, !dbg !31
  %631 = fptrunc <2 x float> %630 to <2 x half>, !dbg !31
  %632 = insertelement <2 x float> poison, float %550, i64 0, !dbg !31
  %633 = insertelement <2 x float> %632, float %551, i64 1, !dbg !31
  %634 = fptrunc <2 x float> %633 to <2 x half>, !dbg !31
  %635 = insertelement <2 x float> poison, float %552, i64 0, !dbg !31
  %636 = insertelement <2 x float> %635, float %553, i64 1, !dbg !31
  %637 = fptrunc <2 x float> %636 to <2 x half>, !dbg !31
  %638 = insertelement <2 x float> poison, float %554, i64 0, !dbg !31
  %639 = insertelement <2 x float> %638, float %555, i64 1, !dbg !31
  %640 = fptrunc <2 x float> %639 to <2 x half>, !dbg !31
  %641 = insertelement <2 x float> poison, float %556, i64 0, !dbg !31
  %642 = insertelement <2 x float> %641, float %557, i64 1, !dbg !31
  %643 = fptrunc <2 x float> %642 to <2 x half>, !dbg !31
  %644 = insertelement <2 x float> poison, float %558, i64 0, !dbg !31
  %645 = insertelement <2 x float> %644, float %559, i64 1, !dbg !31
  %646 = fptrunc <2 x float> %645 to <2 x half>, !dbg !31
  %647 = insertelement <2 x float> poison, float %560, i64 0, !dbg !31
  %648 = insertelement <2 x float> %647, float %561, i64 1, !dbg !31
  %649 = fptrunc <2 x float> %648 to <2 x half>, !dbg !31
  %650 = insertelement <2 x float> poison, float %562, i64 0, !dbg !31
  %651 = insertelement <2 x float> %650, float %563, i64 1, !dbg !31
  %652 = fptrunc <2 x float> %651 to <2 x half>, !dbg !31
  %653 = insertelement <2 x float> poison, float %564, i64 0, !dbg !31
  %654 = insertelement <2 x float> %653, float %565, i64 1, !dbg !31
  %655 = fptrunc <2 x float> %654 to <2 x half>, !dbg !31
  %656 = insertelement <2 x float> poison, float %566, i64 0, !dbg !31
  %657 = insertelement <2 x float> %656, float %567, i64 1, !dbg !31
  %658 = fptrunc <2 x float> %657 to <2 x half>, !dbg !31
  %659 = insertelement <2 x float> poison, float %568, i64 0, !dbg !31
  %660 = insertelement <2 x float> %659, float %569, i64 1, !dbg !31
  %661 = fptrunc <2 x float> %660 to <2 x half>, !dbg !31
  %662 = insertelement <2 x float> poison, float %570, i64 0, !dbg !31
  %663 = insertelement <2 x float> %662, float %571, i64 1, !dbg !31
  %664 = fptrunc <2 x float> %663 to <2 x half>, !dbg !31
  %665 = insertelement <2 x float> poison, float %572, i64 0, !dbg !31
  %666 = insertelement <2 x float> %665, float %573, i64 1, !dbg !31
  %667 = fptrunc <2 x float> %666 to <2 x half>, !dbg !31
  %668 = insertelement <2 x float> poison, float %574, i64 0, !dbg !31
  %669 = insertelement <2 x float> %668, float %575, i64 1, !dbg !31
  %670 = fptrunc <2 x float> %669 to <2 x half>, !dbg !31
  %671 = insertelement <2 x float> poison, float %576, i64 0, !dbg !31
  %672 = insertelement <2 x float> %671, float %577, i64 1, !dbg !31
  %673 = fptrunc <2 x float> %672 to <2 x half>, !dbg !31
  %674 = and i32 %44, 1536, !dbg !31
  %675 = and i32 %10, 1, !dbg !31
  %676 = shl nuw nsw i32 %675, 5, !dbg !31
  %677 = and i32 %10, 2, !dbg !31
  %678 = icmp eq i32 %677, 0, !dbg !31
  %679 = select i1 %678, i32 0, i32 4160, !dbg !31
  %680 = and i32 %10, 4, !dbg !31
  %681 = icmp eq i32 %680, 0, !dbg !31
  %682 = shl nuw nsw i32 %680, 2, !dbg !31
  %683 = and i32 %10, 8, !dbg !31
  %684 = icmp eq i32 %683, 0, !dbg !31
  %685 = select i1 %684, i32 0, i32 2080, !dbg !31
  %686 = and i32 %10, 16, !dbg !31
  %687 = icmp eq i32 %686, 0, !dbg !31
  %688 = shl nuw nsw i32 %686, 3, !dbg !31
  %689 = or disjoint i32 %679, %682, !dbg !31
  %690 = or disjoint i32 %689, %688, !dbg !31
  %691 = or disjoint i32 %674, %676, !dbg !31
  %692 = xor i32 %691, %685, !dbg !31
  %693 = or disjoint i32 %690, %692, !dbg !31
  %694 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %693, !dbg !31
  %695 = bitcast <2 x half> %580 to i32, !dbg !31
  %696 = bitcast <2 x half> %586 to i32, !dbg !31
  %697 = bitcast <2 x half> %592 to i32, !dbg !31
  %698 = bitcast <2 x half> %598 to i32, !dbg !31
  %699 = insertelement <4 x i32> poison, i32 %695, i64 0, !dbg !31
  %700 = insertelement <4 x i32> %699, i32 %696, i64 1, !dbg !31
  %701 = insertelement <4 x i32> %700, i32 %697, i64 2, !dbg !31
  %702 = insertelement <4 x i32> %701, i32 %698, i64 3, !dbg !31
  store <4 x i32> %702, ptr addrspace(3) %694, align 16, !dbg !31
  %703 = getelementptr inbounds nuw i8, ptr addrspace(3) %694, i32 256, !dbg !31
  %704 = bitcast <2 x half> %583 to i32, !dbg !31
  %705 = bitcast <2 x half> %589 to i32, !dbg !31
  %706 = bitcast <2 x half> %595 to i32, !dbg !31
  %707 = bitcast <2 x half> %601 to i32, !dbg !31
  %708 = insertelement <4 x i32> poison, i32 %704, i64 0, !dbg !31
  %709 = insertelement <4 x i32> %708, i32 %705, i64 1, !dbg !31
  %710 = insertelement <4 x i32> %709, i32 %706, i64 2, !dbg !31
  %711 = insertelement <4 x i32> %710, i32 %707, i64 3, !dbg !31
  store <4 x i32> %711, ptr addrspace(3) %703, align 16, !dbg !31
  %712 = xor i32 %693, 64, !dbg !31
  %713 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %712, !dbg !31
  %714 = bitcast <2 x half> %604 to i32, !dbg !31
  %715 = bitcast <2 x half> %610 to i32, !dbg !31
  %716 = bitcast <2 x half> %616 to i32, !dbg !31
  %717 = bitcast <2 x half> %622 to i32, !dbg !31
  %718 = insertelement <4 x i32> poison, i32 %714, i64 0, !dbg !31
  %719 = insertelement <4 x i32> %718, i32 %715, i64 1, !dbg !31
  %720 = insertelement <4 x i32> %719, i32 %716, i64 2, !dbg !31
  %721 = insertelement <4 x i32> %720, i32 %717, i64 3, !dbg !31
  store <4 x i32> %721, ptr addrspace(3) %713, align 16, !dbg !31
  %722 = getelementptr inbounds nuw i8, ptr addrspace(3) %713, i32 256, !dbg !31
  %723 = bitcast <2 x half> %607 to i32, !dbg !31
  %724 = bitcast <2 x half> %613 to i32, !dbg !31
  %725 = bitcast <2 x half> %619 to i32, !dbg !31
  %726 = bitcast <2 x half> %625 to i32, !dbg !31
  %727 = insertelement <4 x i32> poison, i32 %723, i64 0, !dbg !31
  %728 = insertelement <4 x i32> %727, i32 %724, i64 1, !dbg !31
  %729 = insertelement <4 x i32> %728, i32 %725, i64 2, !dbg !31
  %730 = insertelement <4 x i32> %729, i32 %726, i64 3, !dbg !31
  store <4 x i32> %730, ptr addrspace(3) %722, align 16, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %731 = shl nuw nsw i32 %10, 2, !dbg !31
  %732 = and i32 %731, 416, !dbg !31
  %733 = shl nuw nsw i32 %675, 6, !dbg !31
  %734 = shl nuw nsw i32 %677, 3, !dbg !31
  %735 = select i1 %681, i32 0, i32 2080, !dbg !31
  %736 = select i1 %687, i32 0, i32 4160, !dbg !31
  %737 = or disjoint i32 %732, %733, !dbg !31
  %738 = or disjoint i32 %735, %736, !dbg !31
  %739 = xor i32 %738, %737, !dbg !31
  %740 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %734, !dbg !31
  %741 = getelementptr inbounds nuw i8, ptr addrspace(3) %740, i32 %739, !dbg !31
  %742 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %741), !dbg !31
  %743 = extractvalue { i32, i32, i32, i32 } %742, 0, !dbg !31
  %744 = extractvalue { i32, i32, i32, i32 } %742, 1, !dbg !31
  %745 = extractvalue { i32, i32, i32, i32 } %742, 2, !dbg !31
  %746 = extractvalue { i32, i32, i32, i32 } %742, 3, !dbg !31
  %747 = getelementptr inbounds nuw i8, ptr addrspace(3) %741, i32 512, !dbg !31
  %748 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %747), !dbg !31
  %749 = extractvalue { i32, i32, i32, i32 } %748, 0, !dbg !31
  %750 = extractvalue { i32, i32, i32, i32 } %748, 1, !dbg !31
  %751 = extractvalue { i32, i32, i32, i32 } %748, 2, !dbg !31
  %752 = extractvalue { i32, i32, i32, i32 } %748, 3, !dbg !31
  %753 = getelementptr inbounds nuw i8, ptr addrspace(3) %741, i32 1024, !dbg !31
  %754 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %753), !dbg !31
  %755 = extractvalue { i32, i32, i32, i32 } %754, 0, !dbg !31
  %756 = extractvalue { i32, i32, i32, i32 } %754, 1, !dbg !31
  %757 = extractvalue { i32, i32, i32, i32 } %754, 2, !dbg !31
  %758 = extractvalue { i32, i32, i32, i32 } %754, 3, !dbg !31
  %759 = getelementptr inbounds nuw i8, ptr addrspace(3) %741, i32 1536, !dbg !31
  %760 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %759), !dbg !31
  %761 = extractvalue { i32, i32, i32, i32 } %760, 0, !dbg !31
  %762 = extractvalue { i32, i32, i32, i32 } %760, 1, !dbg !31
  %763 = extractvalue { i32, i32, i32, i32 } %760, 2, !dbg !31
  %764 = extractvalue { i32, i32, i32, i32 } %760, 3, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %765 = bitcast <2 x half> %628 to i32, !dbg !31
  %766 = bitcast <2 x half> %634 to i32, !dbg !31
  %767 = bitcast <2 x half> %640 to i32, !dbg !31
  %768 = bitcast <2 x half> %646 to i32, !dbg !31
  %769 = insertelement <4 x i32> poison, i32 %765, i64 0, !dbg !31
  %770 = insertelement <4 x i32> %769, i32 %766, i64 1, !dbg !31
  %771 = insertelement <4 x i32> %770, i32 %767, i64 2, !dbg !31
  %772 = insertelement <4 x i32> %771, i32 %768, i64 3, !dbg !31
  store <4 x i32> %772, ptr addrspace(3) %694, align 16, !dbg !31
  %773 = bitcast <2 x half> %631 to i32, !dbg !31
  %774 = bitcast <2 x half> %637 to i32, !dbg !31
  %775 = bitcast <2 x half> %643 to i32, !dbg !31
  %776 = bitcast <2 x half> %649 to i32, !dbg !31
  %777 = insertelement <4 x i32> poison, i32 %773, i64 0, !dbg !31
  %778 = insertelement <4 x i32> %777, i32 %774, i64 1, !dbg !31
  %779 = insertelement <4 x i32> %778, i32 %775, i64 2, !dbg !31
  %780 = insertelement <4 x i32> %779, i32 %776, i64 3, !dbg !31
  store <4 x i32> %780, ptr addrspace(3) %703, align 16, !dbg !31
  %781 = bitcast <2 x half> %652 to i32, !dbg !31
  %782 = bitcast <2 x half> %658 to i32, !dbg !31
  %783 = bitcast <2 x half> %664 to i32, !dbg !31
  %784 = bitcast <2 x half> %670 to i32, !dbg !31
  %785 = insertelement <4 x i32> poison, i32 %781, i64 0, !dbg !31
  %786 = insertelement <4 x i32> %785, i32 %782, i64 1, !dbg !31
  %787 = insertelement <4 x i32> %786, i32 %783, i64 2, !dbg !31
  %788 = insertelement <4 x i32> %787, i32 %784, i64 3, !dbg !31
  store <4 x i32> %788, ptr addrspace(3) %713, align 16, !dbg !31
  %789 = bitcast <2 x half> %655 to i32, !dbg !31
  %790 = bitcast <2 x half> %661 to i32, !dbg !31
  %791 = bitcast <2 x half> %667 to i32, !dbg !31
  %792 = bitcast <2 x half> %673 to i32, !dbg !31
  %793 = insertelement <4 x i32> poison, i32 %789, i64 0, !dbg !31
  %794 = insertelement <4 x i32> %793, i32 %790, i64 1, !dbg !31
  %795 = insertelement <4 x i32> %794, i32 %791, i64 2, !dbg !31
  %796 = insertelement <4 x i32> %795, i32 %792, i64 3, !dbg !31
  store <4 x i32> %796, ptr addrspace(3) %722, align 16, !dbg !31
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !31
  %797 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %741), !dbg !31
  %798 = extractvalue { i32, i32, i32, i32 } %797, 0, !dbg !31
  %799 = extractvalue { i32, i32, i32, i32 } %797, 1, !dbg !31
  %800 = extractvalue { i32, i32, i32, i32 } %797, 2, !dbg !31
  %801 = extractvalue { i32, i32, i32, i32 } %797, 3, !dbg !31
  %802 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %747), !dbg !31
  %803 = extractvalue { i32, i32, i32, i32 } %802, 0, !dbg !31
  %804 = extractvalue { i32, i32, i32, i32 } %802, 1, !dbg !31
  %805 = extractvalue { i32, i32, i32, i32 } %802, 2, !dbg !31
  %806 = extractvalue { i32, i32, i32, i32 } %802, 3, !dbg !31
  %807 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %753), !dbg !31
  %808 = extractvalue { i32, i32, i32, i32 } %807, 0, !dbg !31
  %809 = extractvalue { i32, i32, i32, i32 } %807, 1, !dbg !31
  %810 = extractvalue { i32, i32, i32, i32 } %807, 2, !dbg !31
  %811 = extractvalue { i32, i32, i32, i32 } %807, 3, !dbg !31
  %812 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %759), !dbg !31
  %813 = extractvalue { i32, i32, i32, i32 } %812, 0, !dbg !31
  %814 = extractvalue { i32, i32, i32, i32 } %812, 1, !dbg !31
  %815 = extractvalue { i32, i32, i32, i32 } %812, 2, !dbg !31
  %816 = extractvalue { i32, i32, i32, i32 } %812, 3, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %743, i32 %744, i32 %745, i32 %746, ptr addrspace(1) %506) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %749, i32 %750, i32 %751, i32 %752, ptr addrspace(1) %507) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %755, i32 %756, i32 %757, i32 %758, ptr addrspace(1) %508) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %761, i32 %762, i32 %763, i32 %764, ptr addrspace(1) %509) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %798, i32 %799, i32 %800, i32 %801, ptr addrspace(1) %510) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %803, i32 %804, i32 %805, i32 %806, ptr addrspace(1) %511) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %808, i32 %809, i32 %810, i32 %811, ptr addrspace(1) %512) #2, !dbg !31
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %813, i32 %814, i32 %815, i32 %816, ptr addrspace(1) %513) #2, !dbg !31
  ret void, !dbg !32
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.commit.group() #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.wait.group(i32 immarg) #2

; Function Attrs: nocallback nofree nounwind memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) readonly captures(none)) #4

; Function Attrs: convergent nounwind
declare void @llvm.nvvm.wgmma.fence.sync.aligned() #5

; Function Attrs: convergent nounwind
declare void @llvm.nvvm.wgmma.commit_group.sync.aligned() #5

attributes #0 = { nounwind "nvvm.reqntid"="128" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { nocallback nofree nounwind memory(argmem: read) }
attributes #5 = { convergent nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "triton", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "make_triton.py", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!4 = distinct !DISubprogram(name: "matmul", linkageName: "matmul", scope: !1, file: !1, line: 31, type: !5, scopeLine: 31, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
!6 = !{}
!7 = !DILocation(line: 32, column: 25, scope: !4)
!8 = !DILocation(line: 32, column: 30, scope: !4)
!9 = !DILocation(line: 32, column: 50, scope: !4)
!10 = !DILocation(line: 32, column: 34, scope: !4)
!11 = !DILocation(line: 33, column: 28, scope: !4)
!12 = !DILocation(line: 33, column: 33, scope: !4)
!13 = !DILocation(line: 33, column: 53, scope: !4)
!14 = !DILocation(line: 33, column: 37, scope: !4)
!15 = !DILocation(line: 36, column: 37, scope: !4)
!16 = !DILocation(line: 37, column: 34, scope: !4)
!17 = !DILocation(line: 37, column: 27, scope: !4)
!18 = !DILocation(line: 35, column: 29, scope: !4)
!19 = !DILocation(line: 37, column: 38, scope: !4)
!20 = !DILocation(line: 37, column: 23, scope: !4)
!21 = !DILocation(line: 38, column: 57, scope: !4)
!22 = !DILocation(line: 38, column: 40, scope: !4)
!23 = !DILocation(line: 38, column: 61, scope: !4)
!24 = !DILocation(line: 38, column: 36, scope: !4)
!25 = !DILocation(line: 36, column: 24, scope: !4)
!26 = !DILocation(line: 38, column: 71, scope: !4)
!27 = !DILocation(line: 34, column: 28, scope: !4)
!28 = !DILocation(line: 39, column: 24, scope: !4)
!29 = !DILocation(line: 39, column: 17, scope: !4)
!30 = !DILocation(line: 39, column: 28, scope: !4)
!31 = !DILocation(line: 39, column: 37, scope: !4)
!32 = !DILocation(line: 39, column: 4, scope: !4)
