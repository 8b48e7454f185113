; ptxas serialises a loop that copies a wgmma accumulator, so the registers stay the same throughout.
;
; RUN: jllc -mcpu=sm_90a -verify-machineinstrs %s -o - | FileCheck %s

; CHECK:     [[LOOP:\$L__BB0_[0-9]+]]:
; CHECK-NOT: mov
; CHECK:     wgmma.mma_async{{.*}} {[[ACCUMULATORS:%r[0-9]+, %r[0-9]+]]},
; CHECK-NOT: mov
; CHECK:     // wait for [[ACCUMULATORS]]
; CHECK-NOT: mov
; CHECK:     bra{{.*}} [[LOOP]];
; CHECK:     st.global.v2.b32 [{{.*}}], {[[ACCUMULATORS]]};
define ptx_kernel void @multiply(ptr addrspace(1) %out, i64 %a, i64 %b, i32 %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %exit
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %low = phi i32 [0, %entry], [%low.done, %loop]
  %high = phi i32 [0, %entry], [%high.done, %loop]
  %started = call {i32, i32} asm sideeffect "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {$0, $1}, $4, $5, 1, 1, 1, 0, 0;", "=r,=r,0,1,l,l"(i32 %low, i32 %high, i64 %a, i64 %b)
  %low.started = extractvalue {i32, i32} %started, 0
  %high.started = extractvalue {i32, i32} %started, 1
  %done = call {i32, i32} asm sideeffect "// wait for $0, $1\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1"(i32 %low.started, i32 %high.started)
  %low.done = extractvalue {i32, i32} %done, 0
  %high.done = extractvalue {i32, i32} %done, 1
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %low.result = phi i32 [0, %entry], [%low.done, %loop]
  %high.result = phi i32 [0, %entry], [%high.done, %loop]
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %low.result, ptr addrspace(1) %out, align 8
  store i32 %high.result, ptr addrspace(1) %second
  ret void
}
