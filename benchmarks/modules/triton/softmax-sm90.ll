; FLAGS: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90a -mattr=+ptx87 -nvptx-short-ptr -fp-contract=fast
; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: nounwind
define ptx_kernel void @softmax(ptr addrspace(1) %0, ptr addrspace(1) %1, i32 %2, ptr addrspace(1) readnone captures(none) %3, ptr addrspace(1) readnone captures(none) %4) local_unnamed_addr #0 !dbg !4 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !7
  %7 = and i32 %6, 127, !dbg !7
  %8 = and i32 %6, 31, !dbg !7
  %9 = lshr i32 %7, 5, !dbg !7
  %10 = shl nuw nsw i32 %6, 3, !dbg !7
  %11 = and i32 %10, 1016, !dbg !7
  %12 = or disjoint i32 %11, 1024, !dbg !7
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !8
  %14 = mul i32 %2, %13, !dbg !9
  %15 = add i32 %14, %11, !dbg !10
  %16 = add i32 %14, %12, !dbg !10
  %17 = icmp slt i32 %11, %2, !dbg !11
  %18 = icmp slt i32 %12, %2, !dbg !11
  %19 = sext i32 %15 to i64, !dbg !12
  %20 = getelementptr bfloat, ptr addrspace(1) %0, i64 %19, !dbg !12
  %21 = sext i32 %16 to i64, !dbg !12
  %22 = getelementptr bfloat, ptr addrspace(1) %0, i64 %21, !dbg !12
  %23 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, $4;\0A\09mov.u32 $1, $5;\0A\09mov.u32 $2, $6;\0A\09mov.u32 $3, $7;\0A\09@$9 ld.global.v4.b32 { $0, $1, $2, $3 }, [ $8 + 0 ];", "=r,=r,=r,=r,r,r,r,r,l,b"(i32 -8323200, i32 -8323200, i32 -8323200, i32 -8323200, ptr addrspace(1) %20, i1 %17) #5, !dbg !13
  %24 = extractvalue { i32, i32, i32, i32 } %23, 0, !dbg !13
  %25 = bitcast i32 %24 to <2 x bfloat>, !dbg !13
  %26 = extractvalue { i32, i32, i32, i32 } %23, 1, !dbg !13
  %27 = bitcast i32 %26 to <2 x bfloat>, !dbg !13
  %28 = extractvalue { i32, i32, i32, i32 } %23, 2, !dbg !13
  %29 = bitcast i32 %28 to <2 x bfloat>, !dbg !13
  %30 = extractvalue { i32, i32, i32, i32 } %23, 3, !dbg !13
  %31 = bitcast i32 %30 to <2 x bfloat>, !dbg !13
  %32 = extractelement <2 x bfloat> %25, i64 0, !dbg !13
  %33 = extractelement <2 x bfloat> %25, i64 1, !dbg !13
  %34 = extractelement <2 x bfloat> %27, i64 0, !dbg !13
  %35 = extractelement <2 x bfloat> %27, i64 1, !dbg !13
  %36 = extractelement <2 x bfloat> %29, i64 0, !dbg !13
  %37 = extractelement <2 x bfloat> %29, i64 1, !dbg !13
  %38 = extractelement <2 x bfloat> %31, i64 0, !dbg !13
  %39 = extractelement <2 x bfloat> %31, i64 1, !dbg !13
  %40 = tail call { i32, i32, i32, i32 } asm sideeffect "mov.u32 $0, $4;\0A\09mov.u32 $1, $5;\0A\09mov.u32 $2, $6;\0A\09mov.u32 $3, $7;\0A\09@$9 ld.global.v4.b32 { $0, $1, $2, $3 }, [ $8 + 0 ];", "=r,=r,=r,=r,r,r,r,r,l,b"(i32 -8323200, i32 -8323200, i32 -8323200, i32 -8323200, ptr addrspace(1) %22, i1 %18) #5, !dbg !13
  %41 = extractvalue { i32, i32, i32, i32 } %40, 0, !dbg !13
  %42 = bitcast i32 %41 to <2 x bfloat>, !dbg !13
  %43 = extractvalue { i32, i32, i32, i32 } %40, 1, !dbg !13
  %44 = bitcast i32 %43 to <2 x bfloat>, !dbg !13
  %45 = extractvalue { i32, i32, i32, i32 } %40, 2, !dbg !13
  %46 = bitcast i32 %45 to <2 x bfloat>, !dbg !13
  %47 = extractvalue { i32, i32, i32, i32 } %40, 3, !dbg !13
  %48 = bitcast i32 %47 to <2 x bfloat>, !dbg !13
  %49 = extractelement <2 x bfloat> %42, i64 0, !dbg !13
  %50 = extractelement <2 x bfloat> %42, i64 1, !dbg !13
  %51 = extractelement <2 x bfloat> %44, i64 0, !dbg !13
  %52 = extractelement <2 x bfloat> %44, i64 1, !dbg !13
  %53 = extractelement <2 x bfloat> %46, i64 0, !dbg !13
  %54 = extractelement <2 x bfloat> %46, i64 1, !dbg !13
  %55 = extractelement <2 x bfloat> %48, i64 0, !dbg !13
  %56 = extractelement <2 x bfloat> %48, i64 1, !dbg !13
  %57 = fpext bfloat %32 to float, !dbg !14
  %58 = fpext bfloat %33 to float, !dbg !14
  %59 = fpext bfloat %34 to float, !dbg !14
  %60 = fpext bfloat %35 to float, !dbg !14
  %61 = fpext bfloat %36 to float, !dbg !14
  %62 = fpext bfloat %37 to float, !dbg !14
  %63 = fpext bfloat %38 to float, !dbg !14
  %64 = fpext bfloat %39 to float, !dbg !14
  %65 = fpext bfloat %49 to float, !dbg !14
  %66 = fpext bfloat %50 to float, !dbg !14
  %67 = fpext bfloat %51 to float, !dbg !14
  %68 = fpext bfloat %52 to float, !dbg !14
  %69 = fpext bfloat %53 to float, !dbg !14
  %70 = fpext bfloat %54 to float, !dbg !14
  %71 = fpext bfloat %55 to float, !dbg !14
  %72 = fpext bfloat %56 to float, !dbg !14
  %73 = tail call float @llvm.maxnum.f32(float %57, float %58), !dbg !15
  %74 = tail call float @llvm.maxnum.f32(float %73, float %59), !dbg !15
  %75 = tail call float @llvm.maxnum.f32(float %74, float %60), !dbg !15
  %76 = tail call float @llvm.maxnum.f32(float %75, float %61), !dbg !15
  %77 = tail call float @llvm.maxnum.f32(float %76, float %62), !dbg !15
  %78 = tail call float @llvm.maxnum.f32(float %77, float %63), !dbg !15
  %79 = tail call float @llvm.maxnum.f32(float %78, float %64), !dbg !15
  %80 = tail call float @llvm.maxnum.f32(float %79, float %65), !dbg !15
  %81 = tail call float @llvm.maxnum.f32(float %80, float %66), !dbg !15
  %82 = tail call float @llvm.maxnum.f32(float %81, float %67), !dbg !15
  %83 = tail call float @llvm.maxnum.f32(float %82, float %68), !dbg !15
  %84 = tail call float @llvm.maxnum.f32(float %83, float %69), !dbg !15
  %85 = tail call float @llvm.maxnum.f32(float %84, float %70), !dbg !15
  %86 = tail call float @llvm.maxnum.f32(float %85, float %71), !dbg !15
  %87 = tail call float @llvm.maxnum.f32(float %86, float %72), !dbg !15
  %88 = bitcast float %87 to i32, !dbg !18
  %89 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %88, i32 16, i32 31), !dbg !18
  %90 = bitcast i32 %89 to float, !dbg !18
  %91 = tail call float @llvm.maxnum.f32(float %87, float %90), !dbg !15
  %92 = bitcast float %91 to i32, !dbg !18
  %93 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %92, i32 8, i32 31), !dbg !18
  %94 = bitcast i32 %93 to float, !dbg !18
  %95 = tail call float @llvm.maxnum.f32(float %91, float %94), !dbg !15
  %96 = bitcast float %95 to i32, !dbg !18
  %97 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %96, i32 4, i32 31), !dbg !18
  %98 = bitcast i32 %97 to float, !dbg !18
  %99 = tail call float @llvm.maxnum.f32(float %95, float %98), !dbg !15
  %100 = bitcast float %99 to i32, !dbg !18
  %101 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %100, i32 2, i32 31), !dbg !18
  %102 = bitcast i32 %101 to float, !dbg !18
  %103 = tail call float @llvm.maxnum.f32(float %99, float %102), !dbg !15
  %104 = bitcast float %103 to i32, !dbg !18
  %105 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %104, i32 1, i32 31), !dbg !18
  %106 = bitcast i32 %105 to float, !dbg !18
  %107 = tail call float @llvm.maxnum.f32(float %103, float %106), !dbg !15
  %108 = icmp eq i32 %8, 0, !dbg !18
  %109 = getelementptr float, ptr addrspace(3) @global_smem, i32 %9, !dbg !18
  %110 = bitcast float %107 to <1 x i32>, !dbg !18
  tail call void asm sideeffect "@$2 st.shared.b32 [ $0 + 0 ], $1;", "r,r,b"(ptr addrspace(3) %109, <1 x i32> %110, i1 %108) #5, !dbg !18
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !18
  %111 = icmp samesign ult i32 %7, 4, !dbg !18
  %112 = getelementptr float, ptr addrspace(3) @global_smem, i32 %7, !dbg !18
  %113 = tail call i32 asm sideeffect "@$2 ld.shared.b32 $0, [ $1 + 0 ];", "=r,r,b"(ptr addrspace(3) %112, i1 %111) #5, !dbg !18
  %114 = bitcast i32 %113 to float, !dbg !18
  %115 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %113, i32 2, i32 31), !dbg !18
  %116 = bitcast i32 %115 to float, !dbg !18
  %117 = tail call float @llvm.maxnum.f32(float %114, float %116), !dbg !15
  %118 = bitcast float %117 to i32, !dbg !18
  %119 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %118, i32 1, i32 31), !dbg !18
  %120 = bitcast i32 %119 to float, !dbg !18
  %121 = tail call float @llvm.maxnum.f32(float %117, float %120), !dbg !15
  %122 = and i32 %6, 3, !dbg !18
  %123 = icmp eq i32 %122, 0, !dbg !18
  %124 = and i1 %111, %123, !dbg !18
  %125 = bitcast float %121 to <1 x i32>, !dbg !18
  tail call void asm sideeffect "@$2 st.shared.b32 [ $0 + 0 ], $1;", "r,r,b"(ptr addrspace(3) %112, <1 x i32> %125, i1 %124) #5, !dbg !18
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !18
  %126 = load float, ptr addrspace(3) @global_smem, align 16, !dbg !18
  %127 = fsub float %57, %126, !dbg !21
  %128 = fsub float %58, %126, !dbg !21
  %129 = fsub float %59, %126, !dbg !21
  %130 = fsub float %60, %126, !dbg !21
  %131 = fsub float %61, %126, !dbg !21
  %132 = fsub float %62, %126, !dbg !21
  %133 = fsub float %63, %126, !dbg !21
  %134 = fsub float %64, %126, !dbg !21
  %135 = fsub float %65, %126, !dbg !21
  %136 = fsub float %66, %126, !dbg !21
  %137 = fsub float %67, %126, !dbg !21
  %138 = fsub float %68, %126, !dbg !21
  %139 = fsub float %69, %126, !dbg !21
  %140 = fsub float %70, %126, !dbg !21
  %141 = fsub float %71, %126, !dbg !21
  %142 = fsub float %72, %126, !dbg !21
  %143 = fmul float %127, 0x3FF7154760000000, !dbg !22
  %144 = tail call float @llvm.nvvm.ex2.approx.f(float %143), !dbg !22
  %145 = fmul float %128, 0x3FF7154760000000, !dbg !22
  %146 = tail call float @llvm.nvvm.ex2.approx.f(float %145), !dbg !22
  %147 = fmul float %129, 0x3FF7154760000000, !dbg !22
  %148 = tail call float @llvm.nvvm.ex2.approx.f(float %147), !dbg !22
  %149 = fmul float %130, 0x3FF7154760000000, !dbg !22
  %150 = tail call float @llvm.nvvm.ex2.approx.f(float %149), !dbg !22
  %151 = fmul float %131, 0x3FF7154760000000, !dbg !22
  %152 = tail call float @llvm.nvvm.ex2.approx.f(float %151), !dbg !22
  %153 = fmul float %132, 0x3FF7154760000000, !dbg !22
  %154 = tail call float @llvm.nvvm.ex2.approx.f(float %153), !dbg !22
  %155 = fmul float %133, 0x3FF7154760000000, !dbg !22
  %156 = tail call float @llvm.nvvm.ex2.approx.f(float %155), !dbg !22
  %157 = fmul float %134, 0x3FF7154760000000, !dbg !22
  %158 = tail call float @llvm.nvvm.ex2.approx.f(float %157), !dbg !22
  %159 = fmul float %135, 0x3FF7154760000000, !dbg !22
  %160 = tail call float @llvm.nvvm.ex2.approx.f(float %159), !dbg !22
  %161 = fmul float %136, 0x3FF7154760000000, !dbg !22
  %162 = tail call float @llvm.nvvm.ex2.approx.f(float %161), !dbg !22
  %163 = fmul float %137, 0x3FF7154760000000, !dbg !22
  %164 = tail call float @llvm.nvvm.ex2.approx.f(float %163), !dbg !22
  %165 = fmul float %138, 0x3FF7154760000000, !dbg !22
  %166 = tail call float @llvm.nvvm.ex2.approx.f(float %165), !dbg !22
  %167 = fmul float %139, 0x3FF7154760000000, !dbg !22
  %168 = tail call float @llvm.nvvm.ex2.approx.f(float %167), !dbg !22
  %169 = fmul float %140, 0x3FF7154760000000, !dbg !22
  %170 = tail call float @llvm.nvvm.ex2.approx.f(float %169), !dbg !22
  %171 = fmul float %141, 0x3FF7154760000000, !dbg !22
  %172 = tail call float @llvm.nvvm.ex2.approx.f(float %171), !dbg !22
  %173 = fmul float %142, 0x3FF7154760000000, !dbg !22
  %174 = tail call float @llvm.nvvm.ex2.approx.f(float %173), !dbg !22
  %175 = getelementptr bfloat, ptr addrspace(1) %1, i64 %19, !dbg !23
  %176 = getelementptr bfloat, ptr addrspace(1) %1, i64 %21, !dbg !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !24
  %177 = fadd float %144, %146, !dbg !26
  %178 = fadd float %177, %148, !dbg !26
  %179 = fadd float %178, %150, !dbg !26
  %180 = fadd float %179, %152, !dbg !26
  %181 = fadd float %180, %154, !dbg !26
  %182 = fadd float %181, %156, !dbg !26
  %183 = fadd float %182, %158, !dbg !26
  %184 = fadd float %183, %160, !dbg !26
  %185 = fadd float %184, %162, !dbg !26
  %186 = fadd float %185, %164, !dbg !26
  %187 = fadd float %186, %166, !dbg !26
  %188 = fadd float %187, %168, !dbg !26
  %189 = fadd float %188, %170, !dbg !26
  %190 = fadd float %189, %172, !dbg !26
  %191 = fadd float %190, %174, !dbg !26
  %192 = bitcast float %191 to i32, !dbg !24
  %193 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %192, i32 16, i32 31), !dbg !24
  %194 = bitcast i32 %193 to float, !dbg !24
  %195 = fadd float %191, %194, !dbg !26
  %196 = bitcast float %195 to i32, !dbg !24
  %197 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %196, i32 8, i32 31), !dbg !24
  %198 = bitcast i32 %197 to float, !dbg !24
  %199 = fadd float %195, %198, !dbg !26
  %200 = bitcast float %199 to i32, !dbg !24
  %201 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %200, i32 4, i32 31), !dbg !24
  %202 = bitcast i32 %201 to float, !dbg !24
  %203 = fadd float %199, %202, !dbg !26
  %204 = bitcast float %203 to i32, !dbg !24
  %205 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %204, i32 2, i32 31), !dbg !24
  %206 = bitcast i32 %205 to float, !dbg !24
  %207 = fadd float %203, %206, !dbg !26
  %208 = bitcast float %207 to i32, !dbg !24
  %209 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %208, i32 1, i32 31), !dbg !24
  %210 = bitcast i32 %209 to float, !dbg !24
  %211 = fadd float %207, %210, !dbg !26
  %212 = bitcast float %211 to <1 x i32>, !dbg !24
  tail call void asm sideeffect "@$2 st.shared.b32 [ $0 + 0 ], $1;", "r,r,b"(ptr addrspace(3) %109, <1 x i32> %212, i1 %108) #5, !dbg !24
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !24
  %213 = tail call i32 asm sideeffect "@$2 ld.shared.b32 $0, [ $1 + 0 ];", "=r,r,b"(ptr addrspace(3) %112, i1 %111) #5, !dbg !24
  %214 = bitcast i32 %213 to float, !dbg !24
  %215 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %213, i32 2, i32 31), !dbg !24
  %216 = bitcast i32 %215 to float, !dbg !24
  %217 = fadd float %214, %216, !dbg !26
  %218 = bitcast float %217 to i32, !dbg !24
  %219 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %218, i32 1, i32 31), !dbg !24
  %220 = bitcast i32 %219 to float, !dbg !24
  %221 = fadd float %217, %220, !dbg !26
  %222 = bitcast float %221 to <1 x i32>, !dbg !24
  tail call void asm sideeffect "@$2 st.shared.b32 [ $0 + 0 ], $1;", "r,r,b"(ptr addrspace(3) %112, <1 x i32> %222, i1 %124) #5, !dbg !24
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !24
  %223 = load float, ptr addrspace(3) @global_smem, align 16, !dbg !24
  %224 = tail call float @llvm.nvvm.div.full(float %144, float %223), !dbg !27
  %225 = tail call float @llvm.nvvm.div.full(float %146, float %223), !dbg !27
  %226 = tail call float @llvm.nvvm.div.full(float %148, float %223), !dbg !27
  %227 = tail call float @llvm.nvvm.div.full(float %150, float %223), !dbg !27
  %228 = tail call float @llvm.nvvm.div.full(float %152, float %223), !dbg !27
  %229 = tail call float @llvm.nvvm.div.full(float %154, float %223), !dbg !27
  %230 = tail call float @llvm.nvvm.div.full(float %156, float %223), !dbg !27
  %231 = tail call float @llvm.nvvm.div.full(float %158, float %223), !dbg !27
  %232 = tail call float @llvm.nvvm.div.full(float %160, float %223), !dbg !27
  %233 = tail call float @llvm.nvvm.div.full(float %162, float %223), !dbg !27
  %234 = tail call float @llvm.nvvm.div.full(float %164, float %223), !dbg !27
  %235 = tail call float @llvm.nvvm.div.full(float %166, float %223), !dbg !27
  %236 = tail call float @llvm.nvvm.div.full(float %168, float %223), !dbg !27
  %237 = tail call float @llvm.nvvm.div.full(float %170, float %223), !dbg !27
  %238 = tail call float @llvm.nvvm.div.full(float %172, float %223), !dbg !27
  %239 = tail call float @llvm.nvvm.div.full(float %174, float %223), !dbg !27
  %240 = insertelement <2 x float> poison, float %224, i64 0, !dbg !28
  %241 = insertelement <2 x float> %240, float %225, i64 1, !dbg !28
  %242 = fptrunc <2 x float> %241 to <2 x bfloat>, !dbg !28
  %243 = insertelement <2 x float> poison, float %226, i64 0, !dbg !28
  %244 = insertelement <2 x float> %243, float %227, i64 1, !dbg !28
  %245 = fptrunc <2 x float> %244 to <2 x bfloat>, !dbg !28
  %246 = insertelement <2 x float> poison, float %228, i64 0, !dbg !28
  %247 = insertelement <2 x float> %246, float %229, i64 1, !dbg !28
  %248 = fptrunc <2 x float> %247 to <2 x bfloat>, !dbg !28
  %249 = insertelement <2 x float> poison, float %230, i64 0, !dbg !28
  %250 = insertelement <2 x float> %249, float %231, i64 1, !dbg !28
  %251 = fptrunc <2 x float> %250 to <2 x bfloat>, !dbg !28
  %252 = insertelement <2 x float> poison, float %232, i64 0, !dbg !28
  %253 = insertelement <2 x float> %252, float %233, i64 1, !dbg !28
  %254 = fptrunc <2 x float> %253 to <2 x bfloat>, !dbg !28
  %255 = insertelement <2 x float> poison, float %234, i64 0, !dbg !28
  %256 = insertelement <2 x float> %255, float %235, i64 1, !dbg !28
  %257 = fptrunc <2 x float> %256 to <2 x bfloat>, !dbg !28
  %258 = insertelement <2 x float> poison, float %236, i64 0, !dbg !28
  %259 = insertelement <2 x float> %258, float %237, i64 1, !dbg !28
  %260 = fptrunc <2 x float> %259 to <2 x bfloat>, !dbg !28
  %261 = insertelement <2 x float> poison, float %238, i64 0, !dbg !28
  %262 = insertelement <2 x float> %261, float %239, i64 1, !dbg !28
  %263 = fptrunc <2 x float> %262 to <2 x bfloat>, !dbg !28
  %264 = bitcast <2 x bfloat> %242 to i32, !dbg !28
  %265 = bitcast <2 x bfloat> %245 to i32, !dbg !28
  %266 = bitcast <2 x bfloat> %248 to i32, !dbg !28
  %267 = bitcast <2 x bfloat> %251 to i32, !dbg !28
  tail call void asm sideeffect "@$5 st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l,b"(i32 %264, i32 %265, i32 %266, i32 %267, ptr addrspace(1) %175, i1 %17) #5, !dbg !28
  %268 = bitcast <2 x bfloat> %254 to i32, !dbg !28
  %269 = bitcast <2 x bfloat> %257 to i32, !dbg !28
  %270 = bitcast <2 x bfloat> %260 to i32, !dbg !28
  %271 = bitcast <2 x bfloat> %263 to i32, !dbg !28
  tail call void asm sideeffect "@$5 st.global.v4.b32 [ $4 + 0 ], { $0, $1, $2, $3 };", "r,r,r,r,l,b"(i32 %268, i32 %269, i32 %270, i32 %271, ptr addrspace(1) %176, i1 %18) #5, !dbg !28
  ret void, !dbg !29
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.ex2.approx.f(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.div.full(float, float) #4

attributes #0 = { nounwind "nvvm.reqntid"="128" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "triton", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "make_triton.py", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!4 = distinct !DISubprogram(name: "softmax", linkageName: "softmax", scope: !1, file: !1, line: 22, type: !5, scopeLine: 22, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
!6 = !{}
!7 = !DILocation(line: 23, column: 27, scope: !4)
!8 = !DILocation(line: 24, column: 23, scope: !4)
!9 = !DILocation(line: 24, column: 28, scope: !4)
!10 = !DILocation(line: 24, column: 36, scope: !4)
!11 = !DILocation(line: 25, column: 41, scope: !4)
!12 = !DILocation(line: 25, column: 22, scope: !4)
!13 = !DILocation(line: 25, column: 18, scope: !4)
!14 = !DILocation(line: 25, column: 72, scope: !4)
!15 = !DILocation(line: 170, column: 27, scope: !16, inlinedAt: !18)
!16 = distinct !DILexicalBlockFile(scope: !4, file: !17, discriminator: 0)
!17 = !DIFile(filename: "standard.py", directory: ".")
!18 = !DILocation(line: 191, column: 40, scope: !16, inlinedAt: !19)
!19 = !DILocation(line: 26, column: 34, scope: !20)
!20 = distinct !DILexicalBlockFile(scope: !4, file: !1, discriminator: 0)
!21 = !DILocation(line: 26, column: 27, scope: !4)
!22 = !DILocation(line: 26, column: 21, scope: !4)
!23 = !DILocation(line: 27, column: 17, scope: !4)
!24 = !DILocation(line: 293, column: 36, scope: !16, inlinedAt: !25)
!25 = !DILocation(line: 27, column: 38, scope: !20)
!26 = !DILocation(line: 263, column: 15, scope: !16, inlinedAt: !24)
!27 = !DILocation(line: 27, column: 31, scope: !4)
!28 = !DILocation(line: 27, column: 21, scope: !4)
!29 = !DILocation(line: 27, column: 4, scope: !4)
