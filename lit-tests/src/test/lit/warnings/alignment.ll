; An address is traced to its variable through casts, offsets, intrinsics and inline asm.
;
; RUN: jllc -mcpu=sm_90 %s -o %t.ptx 2>&1 | FileCheck %s --implicit-check-not=warning:
; RUN: not jllc -mcpu=sm_90 -Werror %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: jllc -mcpu=sm_90 -w %s -o %t.ptx 2>&1 | count 0
; ERROR: error: {{.*}} needs an address aligned to

@barrier = addrspace(3) global [8 x i8] undef, align 4
@rows = addrspace(3) global [256 x half] undef, align 2
@stage = addrspace(3) global [64 x i8] undef, align 16
@tile = addrspace(3) global [256 x i8] undef, align 16

define void @f(ptr addrspace(1) %source, ptr %map, i32 %row) {
  ; CHECK-DAG: :[[@LINE+1]]:3: warning: llvm.nvvm.mbarrier.init.shared needs an address aligned to 8 bytes, but @barrier is aligned to 4; declare it with align 8
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @barrier, i32 1)

  %at = getelementptr [8 x half], ptr addrspace(3) @rows, i32 %row
  %address = ptrtoint ptr addrspace(3) %at to i32
  ; CHECK-DAG: :[[@LINE+1]]:3: warning: ldmatrix.sync.aligned.m8n8.x1.shared.b16 needs an address aligned to 16 bytes, but @rows is aligned to 2
  %fragment = call i32 asm sideeffect "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {$0}, [$1];", "=r,r"(i32 %address)

  %inside = getelementptr i8, ptr addrspace(3) @stage, i32 8
  ; CHECK-DAG: :[[@LINE+1]]:3: warning: llvm.nvvm.cp.async.ca.shared.global.16 needs an address aligned to 16 bytes, but this one is 8 bytes into @stage
  call void @llvm.nvvm.cp.async.ca.shared.global.16(ptr addrspace(3) %inside, ptr addrspace(1) %source)

  ; CHECK-DAG: :[[@LINE+1]]:3: warning: cp.async.bulk.tensor.{{.*}} aligned to 128 bytes, but @tile is aligned to 16
  call void asm sideeffect "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [$0, {0}], [$1];", "l,r"(ptr %map, ptr addrspace(3) @tile)
  ret void
}
