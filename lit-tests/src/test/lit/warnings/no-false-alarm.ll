; RUN: jllc -mcpu=sm_90 -Werror %s -o %t.ptx 2>&1 | count 0

@dynamic = external addrspace(3) global [0 x i8], align 1
@slack = addrspace(3) global [64 x i8] undef, align 1
@record = addrspace(3) global {i32, i32} undef
@limit = constant i32 1

define void @f(ptr %p, i1 %writable) {
  ; The driver places dynamic shared memory.
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @dynamic, i32 1)

  ; A struct without a stated alignment is declared with 8.
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @record, i32 1)

  ; The program aligns the address itself.
  %address = ptrtoint ptr addrspace(3) @slack to i64
  %negated = sub i64 0, %address
  %padding = and i64 %negated, 7
  %aligned = getelementptr i8, ptr addrspace(3) @slack, i64 %padding
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %aligned, i32 1)

  ; The constant is only one of two targets.
  %target = select i1 %writable, ptr %p, ptr @limit
  store i32 0, ptr %target
  ret void
}
