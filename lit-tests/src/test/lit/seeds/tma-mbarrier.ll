; Two TMA loads behind an mbarrier, rebuilt from a PTX listing; the destinations ask for 2-byte
; alignment, TMA needs 128, so it runs only if the assembler happens to place them well.

; RUN: jllc -mcpu=sm_90 -mattr=+ptx80 -nvptx-short-ptr %s -o %t.ptx
; RUN: FileCheck %s < %t.ptx
; RUN: %if ptxas-sm_90 %{ %ptxas-verify < %t.ptx %}

; CHECK-DAG: .shared .align {{[0-9]+}} .b8 bufferLhsGlobal[16384];
; CHECK-DAG: .shared .align {{[0-9]+}} .b8 bufferRhsGlobal[8192];
; CHECK: mbarrier.init.shared.b64
; CHECK: {{bar|barrier}}{{(\.cta)?}}.sync
; CHECK-COUNT-2: cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes
; CHECK: mbarrier.arrive.expect_tx.shared.b64

target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@bufferLhsGlobal = private addrspace(3) global [128 x [64 x half]] undef, align 2
@bufferRhsGlobal = private addrspace(3) global [64 x [64 x half]] undef, align 2
@__mbarrier = private addrspace(3) global [1 x i64] undef, align 8

define ptx_kernel void @main_kernel(i64 %axis0, i64 %axis1, ptr %lhs.map, ptr %rhs.map) {
entry:
  %lhs.shape0 = alloca [2 x i64], align 8
  %lhs.shape1 = alloca [2 x i64], align 8
  %rhs.shape0 = alloca [2 x i64], align 8
  %rhs.shape1 = alloca [2 x i64], align 8
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @__mbarrier, i32 %threads)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %leads = icmp eq i32 %thread, 0
  br i1 %leads, label %leader, label %follower

leader:
  ; Each extent is read at a run-time index from a copy of its buffer's shape.
  store i64 128, ptr %lhs.shape0, align 8
  %lhs.shape0.second = getelementptr inbounds i8, ptr %lhs.shape0, i64 8
  store i64 64, ptr %lhs.shape0.second, align 8
  %lhs.at0 = getelementptr [2 x i64], ptr %lhs.shape0, i64 0, i64 %axis0
  %lhs.extent0 = load i64, ptr %lhs.at0, align 8

  store i64 128, ptr %lhs.shape1, align 8
  %lhs.shape1.second = getelementptr inbounds i8, ptr %lhs.shape1, i64 8
  store i64 64, ptr %lhs.shape1.second, align 8
  %lhs.at1 = getelementptr [2 x i64], ptr %lhs.shape1, i64 0, i64 %axis1
  %lhs.extent1 = load i64, ptr %lhs.at1, align 8

  store i64 64, ptr %rhs.shape0, align 8
  %rhs.shape0.second = getelementptr inbounds i8, ptr %rhs.shape0, i64 8
  store i64 64, ptr %rhs.shape0.second, align 8
  %rhs.at0 = getelementptr [2 x i64], ptr %rhs.shape0, i64 0, i64 %axis0
  %rhs.extent0 = load i64, ptr %rhs.at0, align 8

  store i64 64, ptr %rhs.shape1, align 8
  %rhs.shape1.second = getelementptr inbounds i8, ptr %rhs.shape1, i64 8
  store i64 64, ptr %rhs.shape1.second, align 8
  %rhs.at1 = getelementptr [2 x i64], ptr %rhs.shape1, i64 0, i64 %axis1
  %rhs.extent1 = load i64, ptr %rhs.at1, align 8

  %lhs.elements = mul i64 %lhs.extent1, %lhs.extent0
  %rhs.elements = mul i64 %rhs.extent1, %rhs.extent0
  %elements = add i64 %rhs.elements, %lhs.elements
  call void asm sideeffect "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [$0], [$1, {$2, $3} ], [$4];", "r,l,r,r,r"(ptr addrspace(3) @bufferLhsGlobal, ptr %lhs.map, i32 0, i32 0, ptr addrspace(3) @__mbarrier)
  call void asm sideeffect "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [$0], [$1, {$2, $3} ], [$4];", "r,l,r,r,r"(ptr addrspace(3) @bufferRhsGlobal, ptr %rhs.map, i32 0, i32 0, ptr addrspace(3) @__mbarrier)
  %elements.low = trunc i64 %elements to i32
  %bytes = shl i32 %elements.low, 1
  call void asm sideeffect "mbarrier.arrive.expect_tx.shared.b64 _, [$0], $1;", "r,r"(ptr addrspace(3) @__mbarrier, i32 %bytes)
  br label %wait

follower:
  call void asm sideeffect "mbarrier.arrive.expect_tx.shared.b64 _, [$0], $1;", "r,r"(ptr addrspace(3) @__mbarrier, i32 0)
  br label %wait

wait:
  call void asm sideeffect "{\0A\09.reg .pred       P1; \0A\09LAB_WAIT: \0A\09mbarrier.try_wait.parity.shared.b64 P1, [$0], $1, $2; \0A\09@P1 bra.uni DONE; \0A\09bra.uni     LAB_WAIT; \0A\09DONE: \0A\09}", "r,r,r"(ptr addrspace(3) @__mbarrier, i32 0, i32 10000000)
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3), i32)
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
