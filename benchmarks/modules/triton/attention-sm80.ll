; FLAGS: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx87 -nvptx-short-ptr -fp-contract=fast
; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: nounwind
define ptx_kernel void @attention(ptr addrspace(1) %0, ptr addrspace(1) %1, ptr addrspace(1) %2, ptr addrspace(1) %3, i32 %4, ptr addrspace(1) readnone captures(none) %5, ptr addrspace(1) readnone captures(none) %6) local_unnamed_addr #0 !dbg !4 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !7
  %9 = shl i32 %8, 6, !dbg !8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !9
  %11 = lshr i32 %10, 3, !dbg !9
  %12 = and i32 %11, 15, !dbg !9
  %13 = or disjoint i32 %12, 16, !dbg !9
  %14 = or disjoint i32 %12, %9, !dbg !10
  %15 = or disjoint i32 %13, %9, !dbg !10
  %16 = shl i32 %14, 6, !dbg !11
  %17 = shl i32 %15, 6, !dbg !11
  %18 = and i32 %10, 7, !dbg !12
  %19 = shl nuw nsw i32 %18, 3, !dbg !12
  %20 = or disjoint i32 %16, %19, !dbg !13
  %21 = or disjoint i32 %17, %19, !dbg !13
  %22 = or disjoint i32 %20, 2048, !dbg !13
  %23 = or disjoint i32 %20, 3072, !dbg !13
  %24 = sext i32 %20 to i64, !dbg !14
  %25 = getelementptr half, ptr addrspace(1) %0, i64 %24, !dbg !14
  %26 = sext i32 %21 to i64, !dbg !14
  %27 = getelementptr half, ptr addrspace(1) %0, i64 %26, !dbg !14
  %28 = sext i32 %22 to i64, !dbg !14
  %29 = getelementptr half, ptr addrspace(1) %0, i64 %28, !dbg !14
  %30 = sext i32 %23 to i64, !dbg !14
  %31 = getelementptr half, ptr addrspace(1) %0, i64 %30, !dbg !14
  %32 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, 0x0;\0A\09mov.u32 $1, 0x0;\0A\09mov.u32 $2, 0x0;\0A\09mov.u32 $3, 0x0;\0A\09ld.global.v4.b32 { $0, $1, $2, $3 }, [ $4 + 0 ];", "=r,=r,=r,=r,l"(ptr addrspace(1) %25) #2, !dbg !15
  %33 = extractvalue { i32, i32, i32, i32 } %32, 0, !dbg !15
  %34 = extractvalue { i32, i32, i32, i32 } %32, 1, !dbg !15
  %35 = extractvalue { i32, i32, i32, i32 } %32, 2, !dbg !15
  %36 = extractvalue { i32, i32, i32, i32 } %32, 3, !dbg !15
  %37 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, 0x0;\0A\09mov.u32 $1, 0x0;\0A\09mov.u32 $2, 0x0;\0A\09mov.u32 $3, 0x0;\0A\09ld.global.v4.b32 { $0, $1, $2, $3 }, [ $4 + 0 ];", "=r,=r,=r,=r,l"(ptr addrspace(1) %27) #2, !dbg !15
  %38 = extractvalue { i32, i32, i32, i32 } %37, 0, !dbg !15
  %39 = extractvalue { i32, i32, i32, i32 } %37, 1, !dbg !15
  %40 = extractvalue { i32, i32, i32, i32 } %37, 2, !dbg !15
  %41 = extractvalue { i32, i32, i32, i32 } %37, 3, !dbg !15
  %42 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, 0x0;\0A\09mov.u32 $1, 0x0;\0A\09mov.u32 $2, 0x0;\0A\09mov.u32 $3, 0x0;\0A\09ld.global.v4.b32 { $0, $1, $2, $3 }, [ $4 + 0 ];", "=r,=r,=r,=r,l"(ptr addrspace(1) %29) #2, !dbg !15
  %43 = extractvalue { i32, i32, i32, i32 } %42, 0, !dbg !15
  %44 = extractvalue { i32, i32, i32, i32 } %42, 1, !dbg !15
  %45 = extractvalue { i32, i32, i32, i32 } %42, 2, !dbg !15
  %46 = extractvalue { i32, i32, i32, i32 } %42, 3, !dbg !15
  %47 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, 0x0;\0A\09mov.u32 $1, 0x0;\0A\09mov.u32 $2, 0x0;\0A\09mov.u32 $3, 0x0;\0A\09ld.global.v4.b32 { $0, $1, $2, $3 }, [ $4 + 0 ];", "=r,=r,=r,=r,l"(ptr addrspace(1) %31) #2, !dbg !15
  %48 = extractvalue { i32, i32, i32, i32 } %47, 0, !dbg !15
  %49 = extractvalue { i32, i32, i32, i32 } %47, 1, !dbg !15
  %50 = extractvalue { i32, i32, i32, i32 } %47, 2, !dbg !15
  %51 = extractvalue { i32, i32, i32, i32 } %47, 3, !dbg !15
  %52 = shl nuw nsw i32 %10, 4, !dbg !15
  %53 = and i32 %52, 2032, !dbg !15
  %54 = shl nuw nsw i32 %10, 1, !dbg !15
  %55 = and i32 %54, 112, !dbg !15
  %56 = xor i32 %53, %55, !dbg !15
  %57 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %56, !dbg !15
  %58 = insertelement <4 x i32> poison, i32 %33, i64 0, !dbg !15
  %59 = insertelement <4 x i32> %58, i32 %34, i64 1, !dbg !15
  %60 = insertelement <4 x i32> %59, i32 %35, i64 2, !dbg !15
  %61 = insertelement <4 x i32> %60, i32 %36, i64 3, !dbg !15
  store <4 x i32> %61, ptr addrspace(3) %57, align 16, !dbg !15
  %62 = or disjoint i32 %56, 2048, !dbg !15
  %63 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %62, !dbg !15
  %64 = insertelement <4 x i32> poison, i32 %38, i64 0, !dbg !15
  %65 = insertelement <4 x i32> %64, i32 %39, i64 1, !dbg !15
  %66 = insertelement <4 x i32> %65, i32 %40, i64 2, !dbg !15
  %67 = insertelement <4 x i32> %66, i32 %41, i64 3, !dbg !15
  store <4 x i32> %67, ptr addrspace(3) %63, align 16, !dbg !15
  %68 = getelementptr inbounds nuw i8, ptr addrspace(3) %57, i32 4096, !dbg !15
  %69 = insertelement <4 x i32> poison, i32 %43, i64 0, !dbg !15
  %70 = insertelement <4 x i32> %69, i32 %44, i64 1, !dbg !15
  %71 = insertelement <4 x i32> %70, i32 %45, i64 2, !dbg !15
  %72 = insertelement <4 x i32> %71, i32 %46, i64 3, !dbg !15
  store <4 x i32> %72, ptr addrspace(3) %68, align 16, !dbg !15
  %73 = getelementptr inbounds nuw i8, ptr addrspace(3) %57, i32 6144, !dbg !15
  %74 = insertelement <4 x i32> poison, i32 %48, i64 0, !dbg !15
  %75 = insertelement <4 x i32> %74, i32 %49, i64 1, !dbg !15
  %76 = insertelement <4 x i32> %75, i32 %50, i64 2, !dbg !15
  %77 = insertelement <4 x i32> %76, i32 %51, i64 3, !dbg !15
  store <4 x i32> %77, ptr addrspace(3) %73, align 16, !dbg !15
  %78 = icmp sgt i32 %4, 0, !dbg !16
  %79 = shl nuw nsw i32 %12, 6, !dbg !17
  %80 = shl nuw nsw i32 %13, 6, !dbg !17
  %81 = or disjoint i32 %79, %19, !dbg !18
  %82 = or disjoint i32 %80, %19, !dbg !18
  %83 = zext nneg i32 %81 to i64, !dbg !19
  %84 = getelementptr half, ptr addrspace(1) %1, i64 %83, !dbg !19
  %85 = zext nneg i32 %82 to i64, !dbg !19
  %86 = getelementptr half, ptr addrspace(1) %1, i64 %85, !dbg !19
  %87 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %56, !dbg !20
  %88 = select i1 %78, i32 16, i32 0, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %87, ptr addrspace(1) %84, i32 %88) #2, !dbg !20
  %89 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %62, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %89, ptr addrspace(1) %86, i32 %88) #2, !dbg !20
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !20
  %90 = getelementptr half, ptr addrspace(1) %2, i64 %83, !dbg !21
  %91 = getelementptr half, ptr addrspace(1) %2, i64 %85, !dbg !21
  %92 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %56, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %92, ptr addrspace(1) %90, i32 %88) #2, !dbg !22
  %93 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %62, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %93, ptr addrspace(1) %91, i32 %88) #2, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  %94 = icmp sgt i32 %4, 32, !dbg !16
  %95 = or disjoint i32 %81, 2048, !dbg !18
  %96 = or disjoint i32 %81, 3072, !dbg !18
  %97 = zext nneg i32 %95 to i64, !dbg !19
  %98 = getelementptr half, ptr addrspace(1) %1, i64 %97, !dbg !19
  %99 = zext nneg i32 %96 to i64, !dbg !19
  %100 = getelementptr half, ptr addrspace(1) %1, i64 %99, !dbg !19
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  %101 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 12288), i32 %56, !dbg !20
  %102 = select i1 %94, i32 16, i32 0, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %101, ptr addrspace(1) %98, i32 %102) #2, !dbg !20
  %103 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 12288), i32 %62, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %103, ptr addrspace(1) %100, i32 %102) #2, !dbg !20
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !20
  %104 = getelementptr half, ptr addrspace(1) %2, i64 %97, !dbg !21
  %105 = getelementptr half, ptr addrspace(1) %2, i64 %99, !dbg !21
  %106 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 20480), i32 %56, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %106, ptr addrspace(1) %104, i32 %102) #2, !dbg !22
  %107 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 20480), i32 %62, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %107, ptr addrspace(1) %105, i32 %102) #2, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  br i1 %78, label %.lr.ph, label %.._crit_edge_crit_edge, !dbg !16

.._crit_edge_crit_edge:                           ; preds = %7
  %.pre = and i32 %10, 16, !dbg !23
  br label %._crit_edge, !dbg !16

.lr.ph:                                           ; preds = %7
  %108 = add nsw i32 %4, -64
  %109 = shl nuw nsw i32 %18, 4
  %110 = and i32 %54, 48
  %111 = mul nuw nsw i32 %18, 144
  %112 = xor i32 %111, %110
  %113 = xor i32 %112, 64
  %114 = shl nuw nsw i32 %10, 7
  %115 = and i32 %114, 1920
  %116 = shl nuw nsw i32 %10, 6
  %117 = and i32 %116, 6144
  %118 = and i32 %10, 16
  %119 = or disjoint i32 %115, %117
  %120 = xor i32 %109, %118
  %121 = or disjoint i32 %119, %120
  %122 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %121
  %123 = xor i32 %121, 32
  %124 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %123
  %125 = xor i32 %121, 64
  %126 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %125
  %127 = xor i32 %121, 96
  %128 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %127
  %129 = and i32 %114, 3968
  %130 = or disjoint i32 %129, %109
  %131 = xor i32 %130, 16
  %132 = xor i32 %130, 32
  %133 = xor i32 %130, 48
  %134 = xor i32 %130, 64
  %135 = xor i32 %130, 80
  %136 = xor i32 %130, 96
  %137 = xor i32 %130, 112
  br label %138, !dbg !16

138:                                              ; preds = %.lr.ph, %138
  %139 = phi i32 [ -1, %.lr.ph ], [ %181, %138 ]
  %140 = phi i32 [ 1, %.lr.ph ], [ %647, %138 ]
  %141 = phi float [ 0.000000e+00, %.lr.ph ], [ %606, %138 ]
  %142 = phi float [ 0.000000e+00, %.lr.ph ], [ %607, %138 ]
  %143 = phi float [ 0.000000e+00, %.lr.ph ], [ %608, %138 ]
  %144 = phi float [ 0.000000e+00, %.lr.ph ], [ %609, %138 ]
  %145 = phi float [ 0.000000e+00, %.lr.ph ], [ %611, %138 ]
  %146 = phi float [ 0.000000e+00, %.lr.ph ], [ %612, %138 ]
  %147 = phi float [ 0.000000e+00, %.lr.ph ], [ %613, %138 ]
  %148 = phi float [ 0.000000e+00, %.lr.ph ], [ %614, %138 ]
  %149 = phi float [ 0.000000e+00, %.lr.ph ], [ %616, %138 ]
  %150 = phi float [ 0.000000e+00, %.lr.ph ], [ %617, %138 ]
  %151 = phi float [ 0.000000e+00, %.lr.ph ], [ %618, %138 ]
  %152 = phi float [ 0.000000e+00, %.lr.ph ], [ %619, %138 ]
  %153 = phi float [ 0.000000e+00, %.lr.ph ], [ %621, %138 ]
  %154 = phi float [ 0.000000e+00, %.lr.ph ], [ %622, %138 ]
  %155 = phi float [ 0.000000e+00, %.lr.ph ], [ %623, %138 ]
  %156 = phi float [ 0.000000e+00, %.lr.ph ], [ %624, %138 ]
  %157 = phi float [ 0.000000e+00, %.lr.ph ], [ %626, %138 ]
  %158 = phi float [ 0.000000e+00, %.lr.ph ], [ %627, %138 ]
  %159 = phi float [ 0.000000e+00, %.lr.ph ], [ %628, %138 ]
  %160 = phi float [ 0.000000e+00, %.lr.ph ], [ %629, %138 ]
  %161 = phi float [ 0.000000e+00, %.lr.ph ], [ %631, %138 ]
  %162 = phi float [ 0.000000e+00, %.lr.ph ], [ %632, %138 ]
  %163 = phi float [ 0.000000e+00, %.lr.ph ], [ %633, %138 ]
  %164 = phi float [ 0.000000e+00, %.lr.ph ], [ %634, %138 ]
  %165 = phi float [ 0.000000e+00, %.lr.ph ], [ %636, %138 ]
  %166 = phi float [ 0.000000e+00, %.lr.ph ], [ %637, %138 ]
  %167 = phi float [ 0.000000e+00, %.lr.ph ], [ %638, %138 ]
  %168 = phi float [ 0.000000e+00, %.lr.ph ], [ %639, %138 ]
  %169 = phi float [ 0.000000e+00, %.lr.ph ], [ %641, %138 ]
  %170 = phi float [ 0.000000e+00, %.lr.ph ], [ %642, %138 ]
  %171 = phi float [ 0.000000e+00, %.lr.ph ], [ %643, %138 ]
  %172 = phi float [ 0.000000e+00, %.lr.ph ], [ %644, %138 ]
  %173 = phi float [ 0.000000e+00, %.lr.ph ], [ %450, %138 ]
  %174 = phi float [ 0.000000e+00, %.lr.ph ], [ %451, %138 ]
  %175 = phi float [ 0xFFF0000000000000, %.lr.ph ], [ %362, %138 ]
  %176 = phi float [ 0xFFF0000000000000, %.lr.ph ], [ %363, %138 ]
  %177 = phi i32 [ 0, %.lr.ph ], [ %669, %138 ]
  %178 = icmp slt i32 %177, %108, !dbg !16
  %179 = add i32 %139, 1, !dbg !16
  %180 = icmp sgt i32 %179, 1, !dbg !16
  %181 = select i1 %180, i32 0, i32 %179, !dbg !16
  tail call void @llvm.nvvm.cp.async.wait.group(i32 2), !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  %182 = shl i32 %181, 11, !dbg !20
  %183 = getelementptr half, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %182, !dbg !20
  %184 = getelementptr inbounds nuw i8, ptr addrspace(3) %183, i32 %112, !dbg !24
  %185 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %184), !dbg !24
  %186 = extractvalue { i32, i32, i32, i32 } %185, 0, !dbg !24
  %187 = extractvalue { i32, i32, i32, i32 } %185, 1, !dbg !24
  %188 = extractvalue { i32, i32, i32, i32 } %185, 2, !dbg !24
  %189 = extractvalue { i32, i32, i32, i32 } %185, 3, !dbg !24
  %190 = getelementptr inbounds nuw i8, ptr addrspace(3) %184, i32 1024, !dbg !24
  %191 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %190), !dbg !24
  %192 = extractvalue { i32, i32, i32, i32 } %191, 0, !dbg !24
  %193 = extractvalue { i32, i32, i32, i32 } %191, 1, !dbg !24
  %194 = extractvalue { i32, i32, i32, i32 } %191, 2, !dbg !24
  %195 = extractvalue { i32, i32, i32, i32 } %191, 3, !dbg !24
  %196 = getelementptr inbounds nuw i8, ptr addrspace(3) %184, i32 2048, !dbg !24
  %197 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %196), !dbg !24
  %198 = extractvalue { i32, i32, i32, i32 } %197, 0, !dbg !24
  %199 = extractvalue { i32, i32, i32, i32 } %197, 1, !dbg !24
  %200 = extractvalue { i32, i32, i32, i32 } %197, 2, !dbg !24
  %201 = extractvalue { i32, i32, i32, i32 } %197, 3, !dbg !24
  %202 = getelementptr inbounds nuw i8, ptr addrspace(3) %184, i32 3072, !dbg !24
  %203 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %202), !dbg !24
  %204 = extractvalue { i32, i32, i32, i32 } %203, 0, !dbg !24
  %205 = extractvalue { i32, i32, i32, i32 } %203, 1, !dbg !24
  %206 = extractvalue { i32, i32, i32, i32 } %203, 2, !dbg !24
  %207 = extractvalue { i32, i32, i32, i32 } %203, 3, !dbg !24
  %208 = getelementptr inbounds nuw i8, ptr addrspace(3) %183, i32 %113, !dbg !24
  %209 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %208), !dbg !24
  %210 = extractvalue { i32, i32, i32, i32 } %209, 0, !dbg !24
  %211 = extractvalue { i32, i32, i32, i32 } %209, 1, !dbg !24
  %212 = extractvalue { i32, i32, i32, i32 } %209, 2, !dbg !24
  %213 = extractvalue { i32, i32, i32, i32 } %209, 3, !dbg !24
  %214 = getelementptr inbounds nuw i8, ptr addrspace(3) %208, i32 1024, !dbg !24
  %215 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %214), !dbg !24
  %216 = extractvalue { i32, i32, i32, i32 } %215, 0, !dbg !24
  %217 = extractvalue { i32, i32, i32, i32 } %215, 1, !dbg !24
  %218 = extractvalue { i32, i32, i32, i32 } %215, 2, !dbg !24
  %219 = extractvalue { i32, i32, i32, i32 } %215, 3, !dbg !24
  %220 = getelementptr inbounds nuw i8, ptr addrspace(3) %208, i32 2048, !dbg !24
  %221 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %220), !dbg !24
  %222 = extractvalue { i32, i32, i32, i32 } %221, 0, !dbg !24
  %223 = extractvalue { i32, i32, i32, i32 } %221, 1, !dbg !24
  %224 = extractvalue { i32, i32, i32, i32 } %221, 2, !dbg !24
  %225 = extractvalue { i32, i32, i32, i32 } %221, 3, !dbg !24
  %226 = getelementptr inbounds nuw i8, ptr addrspace(3) %208, i32 3072, !dbg !24
  %227 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %226), !dbg !24
  %228 = extractvalue { i32, i32, i32, i32 } %227, 0, !dbg !24
  %229 = extractvalue { i32, i32, i32, i32 } %227, 1, !dbg !24
  %230 = extractvalue { i32, i32, i32, i32 } %227, 2, !dbg !24
  %231 = extractvalue { i32, i32, i32, i32 } %227, 3, !dbg !24
  %232 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %122), !dbg !15
  %233 = extractvalue { i32, i32, i32, i32 } %232, 0, !dbg !15
  %234 = extractvalue { i32, i32, i32, i32 } %232, 1, !dbg !15
  %235 = extractvalue { i32, i32, i32, i32 } %232, 2, !dbg !15
  %236 = extractvalue { i32, i32, i32, i32 } %232, 3, !dbg !15
  %237 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %124), !dbg !15
  %238 = extractvalue { i32, i32, i32, i32 } %237, 0, !dbg !15
  %239 = extractvalue { i32, i32, i32, i32 } %237, 1, !dbg !15
  %240 = extractvalue { i32, i32, i32, i32 } %237, 2, !dbg !15
  %241 = extractvalue { i32, i32, i32, i32 } %237, 3, !dbg !15
  %242 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %126), !dbg !15
  %243 = extractvalue { i32, i32, i32, i32 } %242, 0, !dbg !15
  %244 = extractvalue { i32, i32, i32, i32 } %242, 1, !dbg !15
  %245 = extractvalue { i32, i32, i32, i32 } %242, 2, !dbg !15
  %246 = extractvalue { i32, i32, i32, i32 } %242, 3, !dbg !15
  %247 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %128), !dbg !15
  %248 = extractvalue { i32, i32, i32, i32 } %247, 0, !dbg !15
  %249 = extractvalue { i32, i32, i32, i32 } %247, 1, !dbg !15
  %250 = extractvalue { i32, i32, i32, i32 } %247, 2, !dbg !15
  %251 = extractvalue { i32, i32, i32, i32 } %247, 3, !dbg !15
  %252 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, i32 %233, i32 %234, i32 %235, i32 %236, i32 %186, i32 %187) #2, !dbg !24
  %253 = extractvalue { float, float, float, float } %252, 0, !dbg !24
  %254 = extractvalue { float, float, float, float } %252, 1, !dbg !24
  %255 = extractvalue { float, float, float, float } %252, 2, !dbg !24
  %256 = extractvalue { float, float, float, float } %252, 3, !dbg !24
  %257 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, i32 %233, i32 %234, i32 %235, i32 %236, i32 %192, i32 %193) #2, !dbg !24
  %258 = extractvalue { float, float, float, float } %257, 0, !dbg !24
  %259 = extractvalue { float, float, float, float } %257, 1, !dbg !24
  %260 = extractvalue { float, float, float, float } %257, 2, !dbg !24
  %261 = extractvalue { float, float, float, float } %257, 3, !dbg !24
  %262 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, i32 %233, i32 %234, i32 %235, i32 %236, i32 %198, i32 %199) #2, !dbg !24
  %263 = extractvalue { float, float, float, float } %262, 0, !dbg !24
  %264 = extractvalue { float, float, float, float } %262, 1, !dbg !24
  %265 = extractvalue { float, float, float, float } %262, 2, !dbg !24
  %266 = extractvalue { float, float, float, float } %262, 3, !dbg !24
  %267 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, i32 %233, i32 %234, i32 %235, i32 %236, i32 %204, i32 %205) #2, !dbg !24
  %268 = extractvalue { float, float, float, float } %267, 0, !dbg !24
  %269 = extractvalue { float, float, float, float } %267, 1, !dbg !24
  %270 = extractvalue { float, float, float, float } %267, 2, !dbg !24
  %271 = extractvalue { float, float, float, float } %267, 3, !dbg !24
  %272 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %253, float %254, float %255, float %256, i32 %238, i32 %239, i32 %240, i32 %241, i32 %188, i32 %189) #2, !dbg !24
  %273 = extractvalue { float, float, float, float } %272, 0, !dbg !24
  %274 = extractvalue { float, float, float, float } %272, 1, !dbg !24
  %275 = extractvalue { float, float, float, float } %272, 2, !dbg !24
  %276 = extractvalue { float, float, float, float } %272, 3, !dbg !24
  %277 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %258, float %259, float %260, float %261, i32 %238, i32 %239, i32 %240, i32 %241, i32 %194, i32 %195) #2, !dbg !24
  %278 = extractvalue { float, float, float, float } %277, 0, !dbg !24
  %279 = extractvalue { float, float, float, float } %277, 1, !dbg !24
  %280 = extractvalue { float, float, float, float } %277, 2, !dbg !24
  %281 = extractvalue { float, float, float, float } %277, 3, !dbg !24
  %282 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %263, float %264, float %265, float %266, i32 %238, i32 %239, i32 %240, i32 %241, i32 %200, i32 %201) #2, !dbg !24
  %283 = extractvalue { float, float, float, float } %282, 0, !dbg !24
  %284 = extractvalue { float, float, float, float } %282, 1, !dbg !24
  %285 = extractvalue { float, float, float, float } %282, 2, !dbg !24
  %286 = extractvalue { float, float, float, float } %282, 3, !dbg !24
  %287 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %268, float %269, float %270, float %271, i32 %238, i32 %239, i32 %240, i32 %241, i32 %206, i32 %207) #2, !dbg !24
  %288 = extractvalue { float, float, float, float } %287, 0, !dbg !24
  %289 = extractvalue { float, float, float, float } %287, 1, !dbg !24
  %290 = extractvalue { float, float, float, float } %287, 2, !dbg !24
  %291 = extractvalue { float, float, float, float } %287, 3, !dbg !24
  %292 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %273, float %274, float %275, float %276, i32 %243, i32 %244, i32 %245, i32 %246, i32 %210, i32 %211) #2, !dbg !24
  %293 = extractvalue { float, float, float, float } %292, 0, !dbg !24
  %294 = extractvalue { float, float, float, float } %292, 1, !dbg !24
  %295 = extractvalue { float, float, float, float } %292, 2, !dbg !24
  %296 = extractvalue { float, float, float, float } %292, 3, !dbg !24
  %297 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %278, float %279, float %280, float %281, i32 %243, i32 %244, i32 %245, i32 %246, i32 %216, i32 %217) #2, !dbg !24
  %298 = extractvalue { float, float, float, float } %297, 0, !dbg !24
  %299 = extractvalue { float, float, float, float } %297, 1, !dbg !24
  %300 = extractvalue { float, float, float, float } %297, 2, !dbg !24
  %301 = extractvalue { float, float, float, float } %297, 3, !dbg !24
  %302 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %283, float %284, float %285, float %286, i32 %243, i32 %244, i32 %245, i32 %246, i32 %222, i32 %223) #2, !dbg !24
  %303 = extractvalue { float, float, float, float } %302, 0, !dbg !24
  %304 = extractvalue { float, float, float, float } %302, 1, !dbg !24
  %305 = extractvalue { float, float, float, float } %302, 2, !dbg !24
  %306 = extractvalue { float, float, float, float } %302, 3, !dbg !24
  %307 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %288, float %289, float %290, float %291, i32 %243, i32 %244, i32 %245, i32 %246, i32 %228, i32 %229) #2, !dbg !24
  %308 = extractvalue { float, float, float, float } %307, 0, !dbg !24
  %309 = extractvalue { float, float, float, float } %307, 1, !dbg !24
  %310 = extractvalue { float, float, float, float } %307, 2, !dbg !24
  %311 = extractvalue { float, float, float, float } %307, 3, !dbg !24
  %312 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %293, float %294, float %295, float %296, i32 %248, i32 %249, i32 %250, i32 %251, i32 %212, i32 %213) #2, !dbg !24
  %313 = extractvalue { float, float, float, float } %312, 0, !dbg !24
  %314 = extractvalue { float, float, float, float } %312, 1, !dbg !24
  %315 = extractvalue { float, float, float, float } %312, 2, !dbg !24
  %316 = extractvalue { float, float, float, float } %312, 3, !dbg !24
  %317 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %298, float %299, float %300, float %301, i32 %248, i32 %249, i32 %250, i32 %251, i32 %218, i32 %219) #2, !dbg !24
  %318 = extractvalue { float, float, float, float } %317, 0, !dbg !24
  %319 = extractvalue { float, float, float, float } %317, 1, !dbg !24
  %320 = extractvalue { float, float, float, float } %317, 2, !dbg !24
  %321 = extractvalue { float, float, float, float } %317, 3, !dbg !24
  %322 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %303, float %304, float %305, float %306, i32 %248, i32 %249, i32 %250, i32 %251, i32 %224, i32 %225) #2, !dbg !24
  %323 = extractvalue { float, float, float, float } %322, 0, !dbg !24
  %324 = extractvalue { float, float, float, float } %322, 1, !dbg !24
  %325 = extractvalue { float, float, float, float } %322, 2, !dbg !24
  %326 = extractvalue { float, float, float, float } %322, 3, !dbg !24
  %327 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %308, float %309, float %310, float %311, i32 %248, i32 %249, i32 %250, i32 %251, i32 %230, i32 %231) #2, !dbg !24
  %328 = extractvalue { float, float, float, float } %327, 0, !dbg !24
  %329 = extractvalue { float, float, float, float } %327, 1, !dbg !24
  %330 = extractvalue { float, float, float, float } %327, 2, !dbg !24
  %331 = extractvalue { float, float, float, float } %327, 3, !dbg !24
  %332 = tail call float @llvm.maxnum.f32(float %313, float %314), !dbg !25
  %333 = tail call float @llvm.maxnum.f32(float %315, float %316), !dbg !25
  %334 = tail call float @llvm.maxnum.f32(float %332, float %318), !dbg !25
  %335 = tail call float @llvm.maxnum.f32(float %334, float %319), !dbg !25
  %336 = tail call float @llvm.maxnum.f32(float %333, float %320), !dbg !25
  %337 = tail call float @llvm.maxnum.f32(float %336, float %321), !dbg !25
  %338 = tail call float @llvm.maxnum.f32(float %335, float %323), !dbg !25
  %339 = tail call float @llvm.maxnum.f32(float %338, float %324), !dbg !25
  %340 = tail call float @llvm.maxnum.f32(float %337, float %325), !dbg !25
  %341 = tail call float @llvm.maxnum.f32(float %340, float %326), !dbg !25
  %342 = tail call float @llvm.maxnum.f32(float %339, float %328), !dbg !25
  %343 = tail call float @llvm.maxnum.f32(float %342, float %329), !dbg !25
  %344 = tail call float @llvm.maxnum.f32(float %341, float %330), !dbg !25
  %345 = tail call float @llvm.maxnum.f32(float %344, float %331), !dbg !25
  %346 = bitcast float %343 to i32, !dbg !28
  %347 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %346, i32 2, i32 31), !dbg !28
  %348 = bitcast i32 %347 to float, !dbg !28
  %349 = tail call float @llvm.maxnum.f32(float %343, float %348), !dbg !25
  %350 = bitcast float %349 to i32, !dbg !28
  %351 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %350, i32 1, i32 31), !dbg !28
  %352 = bitcast i32 %351 to float, !dbg !28
  %353 = tail call float @llvm.maxnum.f32(float %349, float %352), !dbg !25
  %354 = bitcast float %345 to i32, !dbg !28
  %355 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %354, i32 2, i32 31), !dbg !28
  %356 = bitcast i32 %355 to float, !dbg !28
  %357 = tail call float @llvm.maxnum.f32(float %345, float %356), !dbg !25
  %358 = bitcast float %357 to i32, !dbg !28
  %359 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %358, i32 1, i32 31), !dbg !28
  %360 = bitcast i32 %359 to float, !dbg !28
  %361 = tail call float @llvm.maxnum.f32(float %357, float %360), !dbg !25
  %362 = tail call float @llvm.maxnum.f32(float %175, float %353), !dbg !31
  %363 = tail call float @llvm.maxnum.f32(float %176, float %361), !dbg !31
  %364 = fsub float %313, %362, !dbg !32
  %365 = fsub float %314, %362, !dbg !32
  %366 = fsub float %315, %363, !dbg !32
  %367 = fsub float %316, %363, !dbg !32
  %368 = fsub float %318, %362, !dbg !32
  %369 = fsub float %319, %362, !dbg !32
  %370 = fsub float %320, %363, !dbg !32
  %371 = fsub float %321, %363, !dbg !32
  %372 = fsub float %323, %362, !dbg !32
  %373 = fsub float %324, %362, !dbg !32
  %374 = fsub float %325, %363, !dbg !32
  %375 = fsub float %326, %363, !dbg !32
  %376 = fsub float %328, %362, !dbg !32
  %377 = fsub float %329, %362, !dbg !32
  %378 = fsub float %330, %363, !dbg !32
  %379 = fsub float %331, %363, !dbg !32
  %380 = fmul float %364, 0x3FF7154760000000, !dbg !33
  %381 = tail call float @llvm.nvvm.ex2.approx.f(float %380), !dbg !33
  %382 = fmul float %365, 0x3FF7154760000000, !dbg !33
  %383 = tail call float @llvm.nvvm.ex2.approx.f(float %382), !dbg !33
  %384 = fmul float %366, 0x3FF7154760000000, !dbg !33
  %385 = tail call float @llvm.nvvm.ex2.approx.f(float %384), !dbg !33
  %386 = fmul float %367, 0x3FF7154760000000, !dbg !33
  %387 = tail call float @llvm.nvvm.ex2.approx.f(float %386), !dbg !33
  %388 = fmul float %368, 0x3FF7154760000000, !dbg !33
  %389 = tail call float @llvm.nvvm.ex2.approx.f(float %388), !dbg !33
  %390 = fmul float %369, 0x3FF7154760000000, !dbg !33
  %391 = tail call float @llvm.nvvm.ex2.approx.f(float %390), !dbg !33
  %392 = fmul float %370, 0x3FF7154760000000, !dbg !33
  %393 = tail call float @llvm.nvvm.ex2.approx.f(float %392), !dbg !33
  %394 = fmul float %371, 0x3FF7154760000000, !dbg !33
  %395 = tail call float @llvm.nvvm.ex2.approx.f(float %394), !dbg !33
  %396 = fmul float %372, 0x3FF7154760000000, !dbg !33
  %397 = tail call float @llvm.nvvm.ex2.approx.f(float %396), !dbg !33
  %398 = fmul float %373, 0x3FF7154760000000, !dbg !33
  %399 = tail call float @llvm.nvvm.ex2.approx.f(float %398), !dbg !33
  %400 = fmul float %374, 0x3FF7154760000000, !dbg !33
  %401 = tail call float @llvm.nvvm.ex2.approx.f(float %400), !dbg !33
  %402 = fmul float %375, 0x3FF7154760000000, !dbg !33
  %403 = tail call float @llvm.nvvm.ex2.approx.f(float %402), !dbg !33
  %404 = fmul float %376, 0x3FF7154760000000, !dbg !33
  %405 = tail call float @llvm.nvvm.ex2.approx.f(float %404), !dbg !33
  %406 = fmul float %377, 0x3FF7154760000000, !dbg !33
  %407 = tail call float @llvm.nvvm.ex2.approx.f(float %406), !dbg !33
  %408 = fmul float %378, 0x3FF7154760000000, !dbg !33
  %409 = tail call float @llvm.nvvm.ex2.approx.f(float %408), !dbg !33
  %410 = fmul float %379, 0x3FF7154760000000, !dbg !33
  %411 = tail call float @llvm.nvvm.ex2.approx.f(float %410), !dbg !33
  %412 = fsub float %175, %362, !dbg !34
  %413 = fsub float %176, %363, !dbg !34
  %414 = fmul float %412, 0x3FF7154760000000, !dbg !35
  %415 = tail call float @llvm.nvvm.ex2.approx.f(float %414), !dbg !35
  %416 = fmul float %413, 0x3FF7154760000000, !dbg !35
  %417 = tail call float @llvm.nvvm.ex2.approx.f(float %416), !dbg !35
  %418 = fmul float %173, %415, !dbg !36
  %419 = fmul float %174, %417, !dbg !36
  %420 = fadd float %381, %383, !dbg !37
  %421 = fadd float %385, %387, !dbg !37
  %422 = fadd float %420, %389, !dbg !37
  %423 = fadd float %422, %391, !dbg !37
  %424 = fadd float %421, %393, !dbg !37
  %425 = fadd float %424, %395, !dbg !37
  %426 = fadd float %423, %397, !dbg !37
  %427 = fadd float %426, %399, !dbg !37
  %428 = fadd float %425, %401, !dbg !37
  %429 = fadd float %428, %403, !dbg !37
  %430 = fadd float %427, %405, !dbg !37
  %431 = fadd float %430, %407, !dbg !37
  %432 = fadd float %429, %409, !dbg !37
  %433 = fadd float %432, %411, !dbg !37
  %434 = bitcast float %431 to i32, !dbg !38
  %435 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %434, i32 2, i32 31), !dbg !38
  %436 = bitcast i32 %435 to float, !dbg !38
  %437 = fadd float %431, %436, !dbg !37
  %438 = bitcast float %437 to i32, !dbg !38
  %439 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %438, i32 1, i32 31), !dbg !38
  %440 = bitcast i32 %439 to float, !dbg !38
  %441 = fadd float %437, %440, !dbg !37
  %442 = bitcast float %433 to i32, !dbg !38
  %443 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %442, i32 2, i32 31), !dbg !38
  %444 = bitcast i32 %443 to float, !dbg !38
  %445 = fadd float %433, %444, !dbg !37
  %446 = bitcast float %445 to i32, !dbg !38
  %447 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %446, i32 1, i32 31), !dbg !38
  %448 = bitcast i32 %447 to float, !dbg !38
  %449 = fadd float %445, %448, !dbg !37
  %450 = fadd float %418, %441, !dbg !40
  %451 = fadd float %419, %449, !dbg !40
  %452 = insertelement <2 x float> poison, float %381, i64 0, !dbg !41
  %453 = insertelement <2 x float> %452, float %383, i64 1, !dbg !41
  %454 = fptrunc <2 x float> %453 to <2 x half>, !dbg !41
  %455 = insertelement <2 x float> poison, float %385, i64 0, !dbg !41
  %456 = insertelement <2 x float> %455, float %387, i64 1, !dbg !41
  %457 = fptrunc <2 x float> %456 to <2 x half>, !dbg !41
  %458 = insertelement <2 x float> poison, float %389, i64 0, !dbg !41
  %459 = insertelement <2 x float> %458, float %391, i64 1, !dbg !41
  %460 = fptrunc <2 x float> %459 to <2 x half>, !dbg !41
  %461 = insertelement <2 x float> poison, float %393, i64 0, !dbg !41
  %462 = insertelement <2 x float> %461, float %395, i64 1, !dbg !41
  %463 = fptrunc <2 x float> %462 to <2 x half>, !dbg !41
  %464 = insertelement <2 x float> poison, float %397, i64 0, !dbg !41
  %465 = insertelement <2 x float> %464, float %399, i64 1, !dbg !41
  %466 = fptrunc <2 x float> %465 to <2 x half>, !dbg !41
  %467 = insertelement <2 x float> poison, float %401, i64 0, !dbg !41
  %468 = insertelement <2 x float> %467, float %403, i64 1, !dbg !41
  %469 = fptrunc <2 x float> %468 to <2 x half>, !dbg !41
  %470 = insertelement <2 x float> poison, float %405, i64 0, !dbg !41
  %471 = insertelement <2 x float> %470, float %407, i64 1, !dbg !41
  %472 = fptrunc <2 x float> %471 to <2 x half>, !dbg !41
  %473 = insertelement <2 x float> poison, float %409, i64 0, !dbg !41
  %474 = insertelement <2 x float> %473, float %411, i64 1, !dbg !41
  %475 = fptrunc <2 x float> %474 to <2 x half>, !dbg !41
  %476 = getelementptr half, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %182, !dbg !22
  %477 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %130, !dbg !22
  %478 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %477), !dbg !22
  %479 = extractvalue { i32, i32, i32, i32 } %478, 0, !dbg !22
  %480 = extractvalue { i32, i32, i32, i32 } %478, 1, !dbg !22
  %481 = extractvalue { i32, i32, i32, i32 } %478, 2, !dbg !22
  %482 = extractvalue { i32, i32, i32, i32 } %478, 3, !dbg !22
  %483 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %131, !dbg !22
  %484 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %483), !dbg !22
  %485 = extractvalue { i32, i32, i32, i32 } %484, 0, !dbg !22
  %486 = extractvalue { i32, i32, i32, i32 } %484, 1, !dbg !22
  %487 = extractvalue { i32, i32, i32, i32 } %484, 2, !dbg !22
  %488 = extractvalue { i32, i32, i32, i32 } %484, 3, !dbg !22
  %489 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %132, !dbg !22
  %490 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %489), !dbg !22
  %491 = extractvalue { i32, i32, i32, i32 } %490, 0, !dbg !22
  %492 = extractvalue { i32, i32, i32, i32 } %490, 1, !dbg !22
  %493 = extractvalue { i32, i32, i32, i32 } %490, 2, !dbg !22
  %494 = extractvalue { i32, i32, i32, i32 } %490, 3, !dbg !22
  %495 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %133, !dbg !22
  %496 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %495), !dbg !22
  %497 = extractvalue { i32, i32, i32, i32 } %496, 0, !dbg !22
  %498 = extractvalue { i32, i32, i32, i32 } %496, 1, !dbg !22
  %499 = extractvalue { i32, i32, i32, i32 } %496, 2, !dbg !22
  %500 = extractvalue { i32, i32, i32, i32 } %496, 3, !dbg !22
  %501 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %134, !dbg !22
  %502 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %501), !dbg !22
  %503 = extractvalue { i32, i32, i32, i32 } %502, 0, !dbg !22
  %504 = extractvalue { i32, i32, i32, i32 } %502, 1, !dbg !22
  %505 = extractvalue { i32, i32, i32, i32 } %502, 2, !dbg !22
  %506 = extractvalue { i32, i32, i32, i32 } %502, 3, !dbg !22
  %507 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %135, !dbg !22
  %508 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %507), !dbg !22
  %509 = extractvalue { i32, i32, i32, i32 } %508, 0, !dbg !22
  %510 = extractvalue { i32, i32, i32, i32 } %508, 1, !dbg !22
  %511 = extractvalue { i32, i32, i32, i32 } %508, 2, !dbg !22
  %512 = extractvalue { i32, i32, i32, i32 } %508, 3, !dbg !22
  %513 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %136, !dbg !22
  %514 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %513), !dbg !22
  %515 = extractvalue { i32, i32, i32, i32 } %514, 0, !dbg !22
  %516 = extractvalue { i32, i32, i32, i32 } %514, 1, !dbg !22
  %517 = extractvalue { i32, i32, i32, i32 } %514, 2, !dbg !22
  %518 = extractvalue { i32, i32, i32, i32 } %514, 3, !dbg !22
  %519 = getelementptr inbounds nuw i8, ptr addrspace(3) %476, i32 %137, !dbg !22
  %520 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) %519), !dbg !22
  %521 = extractvalue { i32, i32, i32, i32 } %520, 0, !dbg !22
  %522 = extractvalue { i32, i32, i32, i32 } %520, 1, !dbg !22
  %523 = extractvalue { i32, i32, i32, i32 } %520, 2, !dbg !22
  %524 = extractvalue { i32, i32, i32, i32 } %520, 3, !dbg !22
  %525 = fmul float %141, %415, !dbg !42
  %526 = fmul float %142, %415, !dbg !42
  %527 = fmul float %143, %417, !dbg !42
  %528 = fmul float %144, %417, !dbg !42
  %529 = fmul float %145, %415, !dbg !42
  %530 = fmul float %146, %415, !dbg !42
  %531 = fmul float %147, %417, !dbg !42
  %532 = fmul float %148, %417, !dbg !42
  %533 = fmul float %149, %415, !dbg !42
  %534 = fmul float %150, %415, !dbg !42
  %535 = fmul float %151, %417, !dbg !42
  %536 = fmul float %152, %417, !dbg !42
  %537 = fmul float %153, %415, !dbg !42
  %538 = fmul float %154, %415, !dbg !42
  %539 = fmul float %155, %417, !dbg !42
  %540 = fmul float %156, %417, !dbg !42
  %541 = fmul float %157, %415, !dbg !42
  %542 = fmul float %158, %415, !dbg !42
  %543 = fmul float %159, %417, !dbg !42
  %544 = fmul float %160, %417, !dbg !42
  %545 = fmul float %161, %415, !dbg !42
  %546 = fmul float %162, %415, !dbg !42
  %547 = fmul float %163, %417, !dbg !42
  %548 = fmul float %164, %417, !dbg !42
  %549 = fmul float %165, %415, !dbg !42
  %550 = fmul float %166, %415, !dbg !42
  %551 = fmul float %167, %417, !dbg !42
  %552 = fmul float %168, %417, !dbg !42
  %553 = fmul float %169, %415, !dbg !42
  %554 = fmul float %170, %415, !dbg !42
  %555 = fmul float %171, %417, !dbg !42
  %556 = fmul float %172, %417, !dbg !42
  %557 = bitcast <2 x half> %454 to i32, !dbg !43
  %558 = bitcast <2 x half> %457 to i32, !dbg !43
  %559 = bitcast <2 x half> %460 to i32, !dbg !43
  %560 = bitcast <2 x half> %463 to i32, !dbg !43
  %561 = bitcast <2 x half> %466 to i32, !dbg !43
  %562 = bitcast <2 x half> %469 to i32, !dbg !43
  %563 = bitcast <2 x half> %472 to i32, !dbg !43
  %564 = bitcast <2 x half> %475 to i32, !dbg !43
  %565 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %525, float %526, float %527, float %528, i32 %557, i32 %558, i32 %559, i32 %560, i32 %479, i32 %480) #2, !dbg !43
  %566 = extractvalue { float, float, float, float } %565, 0, !dbg !43
  %567 = extractvalue { float, float, float, float } %565, 1, !dbg !43
  %568 = extractvalue { float, float, float, float } %565, 2, !dbg !43
  %569 = extractvalue { float, float, float, float } %565, 3, !dbg !43
  %570 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %529, float %530, float %531, float %532, i32 %557, i32 %558, i32 %559, i32 %560, i32 %485, i32 %486) #2, !dbg !43
  %571 = extractvalue { float, float, float, float } %570, 0, !dbg !43
  %572 = extractvalue { float, float, float, float } %570, 1, !dbg !43
  %573 = extractvalue { float, float, float, float } %570, 2, !dbg !43
  %574 = extractvalue { float, float, float, float } %570, 3, !dbg !43
  %575 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %533, float %534, float %535, float %536, i32 %557, i32 %558, i32 %559, i32 %560, i32 %491, i32 %492) #2, !dbg !43
  %576 = extractvalue { float, float, float, float } %575, 0, !dbg !43
  %577 = extractvalue { float, float, float, float } %575, 1, !dbg !43
  %578 = extractvalue { float, float, float, float } %575, 2, !dbg !43
  %579 = extractvalue { float, float, float, float } %575, 3, !dbg !43
  %580 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %537, float %538, float %539, float %540, i32 %557, i32 %558, i32 %559, i32 %560, i32 %497, i32 %498) #2, !dbg !43
  %581 = extractvalue { float, float, float, float } %580, 0, !dbg !43
  %582 = extractvalue { float, float, float, float } %580, 1, !dbg !43
  %583 = extractvalue { float, float, float, float } %580, 2, !dbg !43
  %584 = extractvalue { float, float, float, float } %580, 3, !dbg !43
  %585 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %541, float %542, float %543, float %544, i32 %557, i32 %558, i32 %559, i32 %560, i32 %503, i32 %504) #2, !dbg !43
  %586 = extractvalue { float, float, float, float } %585, 0, !dbg !43
  %587 = extractvalue { float, float, float, float } %585, 1, !dbg !43
  %588 = extractvalue { float, float, float, float } %585, 2, !dbg !43
  %589 = extractvalue { float, float, float, float } %585, 3, !dbg !43
  %590 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %545, float %546, float %547, float %548, i32 %557, i32 %558, i32 %559, i32 %560, i32 %509, i32 %510) #2, !dbg !43
  %591 = extractvalue { float, float, float, float } %590, 0, !dbg !43
  %592 = extractvalue { float, float, float, float } %590, 1, !dbg !43
  %593 = extractvalue { float, float, float, float } %590, 2, !dbg !43
  %594 = extractvalue { float, float, float, float } %590, 3, !dbg !43
  %595 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %549, float %550, float %551, float %552, i32 %557, i32 %558, i32 %559, i32 %560, i32 %515, i32 %516) #2, !dbg !43
  %596 = extractvalue { float, float, float, float } %595, 0, !dbg !43
  %597 = extractvalue { float, float, float, float } %595, 1, !dbg !43
  %598 = extractvalue { float, float, float, float } %595, 2, !dbg !43
  %599 = extractvalue { float, float, float, float } %595, 3, !dbg !43
  %600 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %553, float %554, float %555, float %556, i32 %557, i32 %558, i32 %559, i32 %560, i32 %521, i32 %522) #2, !dbg !43
  %601 = extractvalue { float, float, float, float } %600, 0, !dbg !43
  %602 = extractvalue { float, float, float, float } %600, 1, !dbg !43
  %603 = extractvalue { float, float, float, float } %600, 2, !dbg !43
  %604 = extractvalue { float, float, float, float } %600, 3, !dbg !43
  %605 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %566, float %567, float %568, float %569, i32 %561, i32 %562, i32 %563, i32 %564, i32 %481, i32 %482) #2, !dbg !43
  %606 = extractvalue { float, float, float, float } %605, 0, !dbg !43
  %607 = extractvalue { float, float, float, float } %605, 1, !dbg !43
  %608 = extractvalue { float, float, float, float } %605, 2, !dbg !43
  %609 = extractvalue { float, float, float, float } %605, 3, !dbg !43
  %610 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %571, float %572, float %573, float %574, i32 %561, i32 %562, i32 %563, i32 %564, i32 %487, i32 %488) #2, !dbg !43
  %611 = extractvalue { float, float, float, float } %610, 0, !dbg !43
  %612 = extractvalue { float, float, float, float } %610, 1, !dbg !43
  %613 = extractvalue { float, float, float, float } %610, 2, !dbg !43
  %614 = extractvalue { float, float, float, float } %610, 3, !dbg !43
  %615 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %576, float %577, float %578, float %579, i32 %561, i32 %562, i32 %563, i32 %564, i32 %493, i32 %494) #2, !dbg !43
  %616 = extractvalue { float, float, float, float } %615, 0, !dbg !43
  %617 = extractvalue { float, float, float, float } %615, 1, !dbg !43
  %618 = extractvalue { float, float, float, float } %615, 2, !dbg !43
  %619 = extractvalue { float, float, float, float } %615, 3, !dbg !43
  %620 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %581, float %582, float %583, float %584, i32 %561, i32 %562, i32 %563, i32 %564, i32 %499, i32 %500) #2, !dbg !43
  %621 = extractvalue { float, float, float, float } %620, 0, !dbg !43
  %622 = extractvalue { float, float, float, float } %620, 1, !dbg !43
  %623 = extractvalue { float, float, float, float } %620, 2, !dbg !43
  %624 = extractvalue { float, float, float, float } %620, 3, !dbg !43
  %625 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %586, float %587, float %588, float %589, i32 %561, i32 %562, i32 %563, i32 %564, i32 %505, i32 %506) #2, !dbg !43
  %626 = extractvalue { float, float, float, float } %625, 0, !dbg !43
  %627 = extractvalue { float, float, float, float } %625, 1, !dbg !43
  %628 = extractvalue { float, float, float, float } %625, 2, !dbg !43
  %629 = extractvalue { float, float, float, float } %625, 3, !dbg !43
  %630 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %591, float %592, float %593, float %594, i32 %561, i32 %562, i32 %563, i32 %564, i32 %511, i32 %512) #2, !dbg !43
  %631 = extractvalue { float, float, float, float } %630, 0, !dbg !43
  %632 = extractvalue { float, float, float, float } %630, 1, !dbg !43
  %633 = extractvalue { float, float, float, float } %630, 2, !dbg !43
  %634 = extractvalue { float, float, float, float } %630, 3, !dbg !43
  %635 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %596, float %597, float %598, float %599, i32 %561, i32 %562, i32 %563, i32 %564, i32 %517, i32 %518) #2, !dbg !43
  %636 = extractvalue { float, float, float, float } %635, 0, !dbg !43
  %637 = extractvalue { float, float, float, float } %635, 1, !dbg !43
  %638 = extractvalue { float, float, float, float } %635, 2, !dbg !43
  %639 = extractvalue { float, float, float, float } %635, 3, !dbg !43
  %640 = tail call { float, float, float, float } asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 { $0, $1, $2, $3 }, { $8, $9, $10, $11 }, { $12, $13 }, { $4, $5, $6, $7 };", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,r,r"(float %601, float %602, float %603, float %604, i32 %561, i32 %562, i32 %563, i32 %564, i32 %523, i32 %524) #2, !dbg !43
  %641 = extractvalue { float, float, float, float } %640, 0, !dbg !43
  %642 = extractvalue { float, float, float, float } %640, 1, !dbg !43
  %643 = extractvalue { float, float, float, float } %640, 2, !dbg !43
  %644 = extractvalue { float, float, float, float } %640, 3, !dbg !43
  %645 = add i32 %140, 1, !dbg !16
  %646 = icmp sgt i32 %645, 1, !dbg !16
  %647 = select i1 %646, i32 0, i32 %645, !dbg !16
  %648 = add i32 %177, 64, !dbg !16
  %649 = or disjoint i32 %648, %12, !dbg !44
  %650 = or disjoint i32 %648, %13, !dbg !44
  %651 = shl i32 %649, 6, !dbg !17
  %652 = shl i32 %650, 6, !dbg !17
  %653 = or disjoint i32 %651, %19, !dbg !18
  %654 = or disjoint i32 %652, %19, !dbg !18
  %655 = sext i32 %653 to i64, !dbg !19
  %656 = getelementptr half, ptr addrspace(1) %1, i64 %655, !dbg !19
  %657 = sext i32 %654 to i64, !dbg !19
  %658 = getelementptr half, ptr addrspace(1) %1, i64 %657, !dbg !19
  %659 = shl i32 %647, 11, !dbg !20
  %660 = getelementptr half, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 8192), i32 %659, !dbg !20
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !20
  %661 = getelementptr inbounds nuw i8, ptr addrspace(3) %660, i32 %56, !dbg !20
  %662 = select i1 %178, i32 16, i32 0, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %661, ptr addrspace(1) %656, i32 %662) #2, !dbg !20
  %663 = getelementptr inbounds nuw i8, ptr addrspace(3) %660, i32 %62, !dbg !20
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %663, ptr addrspace(1) %658, i32 %662) #2, !dbg !20
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !20
  %664 = getelementptr half, ptr addrspace(1) %2, i64 %655, !dbg !21
  %665 = getelementptr half, ptr addrspace(1) %2, i64 %657, !dbg !21
  %666 = getelementptr half, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %659, !dbg !22
  %667 = getelementptr inbounds nuw i8, ptr addrspace(3) %666, i32 %56, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) %667, ptr addrspace(1) %664, i32 %662) #2, !dbg !22
  %668 = getelementptr inbounds nuw i8, ptr addrspace(3) %666, i32 %62, !dbg !22
  tail call void asm sideeffect "cp.async.cg.shared.global [ $0 + 0 ], [ $1 + 0 ], 0x10, $2;", "r,l,r"(ptr addrspace(3) nonnull %668, ptr addrspace(1) %665, i32 %662) #2, !dbg !22
  tail call void @llvm.nvvm.cp.async.commit.group(), !dbg !22
  %669 = add i32 %177, 32, !dbg !16
  %670 = icmp slt i32 %669, %4, !dbg !16
  br i1 %670, label %138, label %._crit_edge, !dbg !16

._crit_edge:                                      ; preds = %138, %.._crit_edge_crit_edge
  %.pre-phi = phi i32 [ %.pre, %.._crit_edge_crit_edge ], [ %118, %138 ], !dbg !23
  %671 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %450, %138 ], !dbg !45
  %672 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %451, %138 ], !dbg !45
  %673 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %606, %138 ], !dbg !46
  %674 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %607, %138 ], !dbg !46
  %675 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %608, %138 ], !dbg !46
  %676 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %609, %138 ], !dbg !46
  %677 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %611, %138 ], !dbg !46
  %678 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %612, %138 ], !dbg !46
  %679 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %613, %138 ], !dbg !46
  %680 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %614, %138 ], !dbg !46
  %681 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %616, %138 ], !dbg !46
  %682 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %617, %138 ], !dbg !46
  %683 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %618, %138 ], !dbg !46
  %684 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %619, %138 ], !dbg !46
  %685 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %621, %138 ], !dbg !46
  %686 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %622, %138 ], !dbg !46
  %687 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %623, %138 ], !dbg !46
  %688 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %624, %138 ], !dbg !46
  %689 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %626, %138 ], !dbg !46
  %690 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %627, %138 ], !dbg !46
  %691 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %628, %138 ], !dbg !46
  %692 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %629, %138 ], !dbg !46
  %693 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %631, %138 ], !dbg !46
  %694 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %632, %138 ], !dbg !46
  %695 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %633, %138 ], !dbg !46
  %696 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %634, %138 ], !dbg !46
  %697 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %636, %138 ], !dbg !46
  %698 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %637, %138 ], !dbg !46
  %699 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %638, %138 ], !dbg !46
  %700 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %639, %138 ], !dbg !46
  %701 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %641, %138 ], !dbg !46
  %702 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %642, %138 ], !dbg !46
  %703 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %643, %138 ], !dbg !46
  %704 = phi float [ 0.000000e+00, %.._crit_edge_crit_edge ], [ %644, %138 ], !dbg !46
  tail call void @llvm.nvvm.cp.async.wait.group(i32 0), !dbg !16
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !16
  %705 = getelementptr half, ptr addrspace(1) %3, i64 %24, !dbg !47
  %706 = getelementptr half, ptr addrspace(1) %3, i64 %26, !dbg !47
  %707 = getelementptr half, ptr addrspace(1) %3, i64 %28, !dbg !47
  %708 = getelementptr half, ptr addrspace(1) %3, i64 %30, !dbg !47
  %709 = tail call float @llvm.nvvm.div.full(float %673, float %671), !dbg !48
  %710 = tail call float @llvm.nvvm.div.full(float %674, float %671), !dbg !48
  %711 = tail call float @llvm.nvvm.div.full(float %675, float %672), !dbg !48
  %712 = tail call float @llvm.nvvm.div.full(float %676, float %672), !dbg !48
  %713 = tail call float @llvm.nvvm.div.full(float %677, float %671), !dbg !48
  %714 = tail call float @llvm.nvvm.div.full(float %678, float %671), !dbg !48
  %715 = tail call float @llvm.nvvm.div.full(float %679, float %672), !dbg !48
  %716 = tail call float @llvm.nvvm.div.full(float %680, float %672), !dbg !48
  %717 = tail call float @llvm.nvvm.div.full(float %681, float %671), !dbg !48
  %718 = tail call float @llvm.nvvm.div.full(float %682, float %671), !dbg !48
  %719 = tail call float @llvm.nvvm.div.full(float %683, float %672), !dbg !48
  %720 = tail call float @llvm.nvvm.div.full(float %684, float %672), !dbg !48
  %721 = tail call float @llvm.nvvm.div.full(float %685, float %671), !dbg !48
  %722 = tail call float @llvm.nvvm.div.full(float %686, float %671), !dbg !48
  %723 = tail call float @llvm.nvvm.div.full(float %687, float %672), !dbg !48
  %724 = tail call float @llvm.nvvm.div.full(float %688, float %672), !dbg !48
  %725 = tail call float @llvm.nvvm.div.full(float %689, float %671), !dbg !48
  %726 = tail call float @llvm.nvvm.div.full(float %690, float %671), !dbg !48
  %727 = tail call float @llvm.nvvm.div.full(float %691, float %672), !dbg !48
  %728 = tail call float @llvm.nvvm.div.full(float %692, float %672), !dbg !48
  %729 = tail call float @llvm.nvvm.div.full(float %693, float %671), !dbg !48
  %730 = tail call float @llvm.nvvm.div.full(float %694, float %671), !dbg !48
  %731 = tail call float @llvm.nvvm.div.full(float %695, float %672), !dbg !48
  %732 = tail call float @llvm.nvvm.div.full(float %696, float %672), !dbg !48
  %733 = tail call float @llvm.nvvm.div.full(float %697, float %671), !dbg !48
  %734 = tail call float @llvm.nvvm.div.full(float %698, float %671), !dbg !48
  %735 = tail call float @llvm.nvvm.div.full(float %699, float %672), !dbg !48
  %736 = tail call float @llvm.nvvm.div.full(float %700, float %672), !dbg !48
  %737 = tail call float @llvm.nvvm.div.full(float %701, float %671), !dbg !48
  %738 = tail call float @llvm.nvvm.div.full(float %702, float %671), !dbg !48
  %739 = tail call float @llvm.nvvm.div.full(float %703, float %672), !dbg !48
  %740 = tail call float @llvm.nvvm.div.full(float %704, float %672), !dbg !48
  %741 = insertelement <2 x float> poison, float %709, i64 0, !dbg !23
  %742 = insertelement <2 x float> %741, float %710, i64 1, !dbg !23
  %743 = fptrunc <2 x float> %742 to <2 x half>, !dbg !23
  %744 = insertelement <2 x float> poison, float %711, i64 0, !dbg !23
  %745 = insertelement <2 x float> %744, float %712, i64 1, !dbg !23
  %746 = fptrunc <2 x float> %745 to <2 x half>, !dbg !23
  %747 = insertelement <2 x float> poison, float %713, i64 0, !dbg !23
  %748 = insertelement <2 x float> %747, float %714, i64 1, !dbg !23
  %749 = fptrunc <2 x float> %748 to <2 x half>, !dbg !23
  %750 = insertelement <2 x float> poison, float %715, i64 0, !dbg !23
  %751 = insertelement <2 x float> %750, float %716, i64 1, !dbg !23
  %752 = fptrunc <2 x float> %751 to <2 x half>, !dbg !23
  %753 = insertelement <2 x float> poison, float %717, i64 0, !dbg !23
  %754 = insertelement <2 x float> %753, float %718, i64 1, !dbg !23
  %755 = fptrunc <2 x float> %754 to <2 x half>, !dbg !23
  %756 = insertelement <2 x float> poison, float %719, i64 0, !dbg !23
  %757 = insertelement <2 x float> %756, float %720, i64 1, !dbg !23
  %758 = fptrunc <2 x float> %757 to <2 x half>, !dbg !23
  %759 = insertelement <2 x float> poison, float %721, i64 0, !dbg !23
  %760 = insertelement <2 x float> %759, float %722, i64 1, !dbg !23
  %761 = fptrunc <2 x float> %760 to <2 x half>, !dbg !23
  %762 = insertelement <2 x float> poison, float %723, i64 0, !dbg !23
  %763 = insertelement <2 x float> %762, float %724, i64 1, !dbg !23
  %764 = fptrunc <2 x float> %763 to <2 x half>, !dbg !23
  %765 = insertelement <2 x float> poison, float %725, i64 0, !dbg !23
  %766 = insertelement <2 x float> %765, float %726, i64 1, !dbg !23
  %767 = fptrunc <2 x float> %766 to <2 x half>, !dbg !23
  %768 = insertelement <2 x float> poison, float %727, i64 0, !dbg !23
  %769 = insertelement <2 x float> %768, float %728, i64 1, !dbg !23
  %770 = fptrunc <2 x float> %769 to <2 x half>, !dbg !23
  %771 = insertelement <2 x float> poison, float %729, i64 0, !dbg !23
  %772 = insertelement <2 x float> %771, float %730, i64 1, !dbg !23
  %773 = fptrunc <2 x float> %772 to <2 x half>, !dbg !23
  %774 = insertelement <2 x float> poison, float %731, i64 0, !dbg !23
  %775 = insertelement <2 x float> %774, float %732, i64 1, !dbg !23
  %776 = fptrunc <2 x float> %775 to <2 x half>, !dbg !23
  %777 = insertelement <2 x float> poison, float %733, i64 0, !dbg !23
  %778 = insertelement <2 x float> %777, float %734, i64 1, !dbg !23
  %779 = fptrunc <2 x float> %778 to <2 x half>, !dbg !23
  %780 = insertelement <2 x float> poison, float %735, i64 0, !dbg !23
  %781 = insertelement <2 x float> %780, float %736, i64 1, !dbg !23
  %782 = fptrunc <2 x float> %781 to <2 x half>, !dbg !23
  %783 = insertelement <2 x float> poison, float %737, i64 0, !dbg !23
  %784 = insertelement <2 x float> %783, float %738, i64 1, !dbg !23
  %785 = fptrunc <2 x float> %784 to <2 x half>, !dbg !23
  %786 = insertelement <2 x float> poison, float %739, i64 0, !dbg !23
  %787 = insertelement <2 x float> %786, float %740, i64 1, !dbg !23
  %788 = fptrunc <2 x float> %787 to <2 x half>, !dbg !23
  %789 = and i32 %52, 1536, !dbg !23
  %790 = and i32 %10, 1, !dbg !23
  %791 = shl nuw nsw i32 %790, 5, !dbg !23
  %792 = and i32 %10, 2, !dbg !23
  %793 = icmp eq i32 %792, 0, !dbg !23
  %794 = select i1 %793, i32 0, i32 4160, !dbg !23
  %795 = and i32 %10, 4, !dbg !23
  %796 = icmp eq i32 %795, 0, !dbg !23
  %797 = shl nuw nsw i32 %795, 2, !dbg !23
  %798 = and i32 %10, 8, !dbg !23
  %799 = icmp eq i32 %798, 0, !dbg !23
  %800 = select i1 %799, i32 0, i32 2080, !dbg !23
  %801 = icmp eq i32 %.pre-phi, 0, !dbg !23
  %802 = shl nuw nsw i32 %.pre-phi, 3, !dbg !23
  %803 = or disjoint i32 %794, %797, !dbg !23
  %804 = or disjoint i32 %803, %802, !dbg !23
  %805 = or disjoint i32 %789, %791, !dbg !23
  %806 = xor i32 %805, %800, !dbg !23
  %807 = or disjoint i32 %804, %806, !dbg !23
  %808 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %807, !dbg !23
  %809 = bitcast <2 x half> %743 to i32, !dbg !23
  %810 = bitcast <2 x half> %749 to i32, !dbg !23
  %811 = bitcast <2 x half> %755 to i32, !dbg !23
  %812 = bitcast <2 x half> %761 to i32, !dbg !23
  %813 = insertelement <4 x i32> poison, i32 %809, i64 0, !dbg !23
  %814 = insertelement <4 x i32> %813, i32 %810, i64 1, !dbg !23
  %815 = insertelement <4 x i32> %814, i32 %811, i64 2, !dbg !23
  %816 = insertelement <4 x i32> %815, i32 %812, i64 3, !dbg !23
  store <4 x i32> %816, ptr addrspace(3) %808, align 16, !dbg !23
  %817 = getelementptr inbounds nuw i8, ptr addrspace(3) %808, i32 256, !dbg !23
  %818 = bitcast <2 x half> %746 to i32, !dbg !23
  %819 = bitcast <2 x half> %752 to i32, !dbg !23
  %820 = bitcast <2 x half> %758 to i32, !dbg !23
  %821 = bitcast <2 x half> %764 to i32, !dbg !23
  %822 = insertelement <4 x i32> poison, i32 %818, i64 0, !dbg !23
  %823 = insertelement <4 x i32> %822, i32 %819, i64 1, !dbg !23
  %824 = insertelement <4 x i32> %823, i32 %820, i64 2, !dbg !23
  %825 = insertelement <4 x i32> %824, i32 %821, i64 3, !dbg !23
  store <4 x i32> %825, ptr addrspace(3) %817, align 16, !dbg !23
  %826 = xor i32 %807, 64, !dbg !23
  %827 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %826, !dbg !23
  %828 = bitcast <2 x half> %767 to i32, !dbg !23
  %829 = bitcast <2 x half> %773 to i32, !dbg !23
  %830 = bitcast <2 x half> %779 to i32, !dbg !23
  %831 = bitcast <2 x half> %785 to i32, !dbg !23
  %832 = insertelement <4 x i32> poison, i32 %828, i64 0, !dbg !23
  %833 = insertelement <4 x i32> %832, i32 %829, i64 1, !dbg !23
  %834 = insertelement <4 x i32> %833, i32 %830, i64 2, !dbg !23
  %835 = insertelement <4 x i32> %834, i32 %831, i64 3, !dbg !23
  store <4 x i32> %835, ptr addrspace(3) %827, align 16, !dbg !23
  %836 = getelementptr inbounds nuw i8, ptr addrspace(3) %827, i32 256, !dbg !23
  %837 = bitcast <2 x half> %770 to i32, !dbg !23
  %838 = bitcast <2 x half> %776 to i32, !dbg !23
  %839 = bitcast <2 x half> %782 to i32, !dbg !23
  %840 = bitcast <2 x half> %788 to i32, !dbg !23
  %841 = insertelement <4 x i32> poison, i32 %837, i64 0, !dbg !23
  %842 = insertelement <4 x i32> %841, i32 %838, i64 1, !dbg !23
  %843 = insertelement <4 x i32> %842, i32 %839, i64 2, !dbg !23
  %844 = insertelement <4 x i32> %843, i32 %840, i64 3, !dbg !23
  store <4 x i32> %844, ptr addrspace(3) %836, align 16, !dbg !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !23
  %845 = shl nuw nsw i32 %10, 2, !dbg !23
  %846 = and i32 %845, 416, !dbg !23
  %847 = shl nuw nsw i32 %790, 6, !dbg !23
  %848 = shl nuw nsw i32 %792, 3, !dbg !23
  %849 = select i1 %796, i32 0, i32 2080, !dbg !23
  %850 = select i1 %801, i32 0, i32 4160, !dbg !23
  %851 = or disjoint i32 %846, %847, !dbg !23
  %852 = or disjoint i32 %849, %850, !dbg !23
  %853 = xor i32 %852, %851, !dbg !23
  %854 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %848, !dbg !23
  %855 = getelementptr inbounds nuw i8, ptr addrspace(3) %854, i32 %853, !dbg !23
  %856 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %855), !dbg !23
  %857 = extractvalue { i32, i32, i32, i32 } %856, 0, !dbg !23
  %858 = extractvalue { i32, i32, i32, i32 } %856, 1, !dbg !23
  %859 = extractvalue { i32, i32, i32, i32 } %856, 2, !dbg !23
  %860 = extractvalue { i32, i32, i32, i32 } %856, 3, !dbg !23
  %861 = getelementptr inbounds nuw i8, ptr addrspace(3) %855, i32 512, !dbg !23
  %862 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %861), !dbg !23
  %863 = extractvalue { i32, i32, i32, i32 } %862, 0, !dbg !23
  %864 = extractvalue { i32, i32, i32, i32 } %862, 1, !dbg !23
  %865 = extractvalue { i32, i32, i32, i32 } %862, 2, !dbg !23
  %866 = extractvalue { i32, i32, i32, i32 } %862, 3, !dbg !23
  %867 = getelementptr inbounds nuw i8, ptr addrspace(3) %855, i32 1024, !dbg !23
  %868 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %867), !dbg !23
  %869 = extractvalue { i32, i32, i32, i32 } %868, 0, !dbg !23
  %870 = extractvalue { i32, i32, i32, i32 } %868, 1, !dbg !23
  %871 = extractvalue { i32, i32, i32, i32 } %868, 2, !dbg !23
  %872 = extractvalue { i32, i32, i32, i32 } %868, 3, !dbg !23
  %873 = getelementptr inbounds nuw i8, ptr addrspace(3) %855, i32 1536, !dbg !23
  %874 = tail call { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) nonnull %873), !dbg !23
  %875 = extractvalue { i32, i32, i32, i32 } %874, 0, !dbg !23
  %876 = extractvalue { i32, i32, i32, i32 } %874, 1, !dbg !23
  %877 = extractvalue { i32, i32, i32, i32 } %874, 2, !dbg !23
  %878 = extractvalue { i32, i32, i32, i32 } %874, 3, !dbg !23
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %857, i32 %858, i32 %859, i32 %860, ptr addrspace(1) %705) #2, !dbg !23
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %863, i32 %864, i32 %865, i32 %866, ptr addrspace(1) %706) #2, !dbg !23
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %869, i32 %870, i32 %871, i32 %872, ptr addrspace(1) %707) #2, !dbg !23
  tail call void asm sideeffect "st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l"(i32 %875, i32 %876, i32 %877, i32 %878, ptr addrspace(1) %708) #2, !dbg !23
  ret void, !dbg !49
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.commit.group() #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

; Function Attrs: nounwind
declare void @llvm.nvvm.cp.async.wait.group(i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.div.full(float, float) #4

; Function Attrs: nocallback nofree nounwind memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) readonly captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.ex2.approx.f(float) #4

; Function Attrs: nocallback nofree nounwind memory(argmem: read)
declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p3(ptr addrspace(3) readonly captures(none)) #5

attributes #0 = { nounwind "nvvm.reqntid"="128" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind memory(argmem: read) }
attributes #6 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "triton", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "make_triton.py", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!4 = distinct !DISubprogram(name: "attention", linkageName: "attention", scope: !1, file: !1, line: 43, type: !5, scopeLine: 43, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
!6 = !{}
!7 = !DILocation(line: 44, column: 25, scope: !4)
!8 = !DILocation(line: 44, column: 30, scope: !4)
!9 = !DILocation(line: 44, column: 47, scope: !4)
!10 = !DILocation(line: 44, column: 34, scope: !4)
!11 = !DILocation(line: 44, column: 62, scope: !4)
!12 = !DILocation(line: 44, column: 82, scope: !4)
!13 = !DILocation(line: 44, column: 66, scope: !4)
!14 = !DILocation(line: 45, column: 26, scope: !4)
!15 = !DILocation(line: 45, column: 22, scope: !4)
!16 = !DILocation(line: 49, column: 34, scope: !4)
!17 = !DILocation(line: 50, column: 50, scope: !4)
!18 = !DILocation(line: 50, column: 54, scope: !4)
!19 = !DILocation(line: 51, column: 54, scope: !4)
!20 = !DILocation(line: 51, column: 50, scope: !4)
!21 = !DILocation(line: 55, column: 58, scope: !4)
!22 = !DILocation(line: 55, column: 54, scope: !4)
!23 = !DILocation(line: 57, column: 24, scope: !4)
!24 = !DILocation(line: 51, column: 33, scope: !4)
!25 = !DILocation(line: 170, column: 27, scope: !26, inlinedAt: !28)
!26 = distinct !DILexicalBlockFile(scope: !4, file: !27, discriminator: 0)
!27 = !DIFile(filename: "standard.py", directory: ".")
!28 = !DILocation(line: 191, column: 40, scope: !26, inlinedAt: !29)
!29 = !DILocation(line: 52, column: 52, scope: !30)
!30 = distinct !DILexicalBlockFile(scope: !4, file: !1, discriminator: 0)
!31 = !DILocation(line: 52, column: 37, scope: !4)
!32 = !DILocation(line: 53, column: 40, scope: !4)
!33 = !DILocation(line: 53, column: 31, scope: !4)
!34 = !DILocation(line: 53, column: 75, scope: !4)
!35 = !DILocation(line: 53, column: 65, scope: !4)
!36 = !DILocation(line: 54, column: 24, scope: !4)
!37 = !DILocation(line: 263, column: 15, scope: !26, inlinedAt: !38)
!38 = !DILocation(line: 293, column: 36, scope: !26, inlinedAt: !39)
!39 = !DILocation(line: 54, column: 47, scope: !30)
!40 = !DILocation(line: 54, column: 31, scope: !4)
!41 = !DILocation(line: 55, column: 33, scope: !4)
!42 = !DILocation(line: 55, column: 70, scope: !4)
!43 = !DILocation(line: 55, column: 63, scope: !4)
!44 = !DILocation(line: 50, column: 22, scope: !4)
!45 = !DILocation(line: 47, column: 27, scope: !4)
!46 = !DILocation(line: 48, column: 28, scope: !4)
!47 = !DILocation(line: 57, column: 19, scope: !4)
!48 = !DILocation(line: 57, column: 31, scope: !4)
!49 = !DILocation(line: 57, column: 4, scope: !4)
