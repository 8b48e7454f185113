; Control of the thread and its grid.
;
; RUN: jllc -mcpu=sm_90a -verify-machineinstrs %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90a %{ jllc -mcpu=sm_90a %s -o - | %ptxas-verify -arch=sm_90a %}

define void @test(ptr %out) {
  ; CHECK: griddepcontrol.launch_dependents;
  call void @llvm.nvvm.griddepcontrol.launch.dependents()
  ; CHECK: setmaxnreg.dec.sync.aligned.u32 40;
  call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  ; CHECK: nanosleep.u32 100;
  call void @llvm.nvvm.nanosleep(i32 100)
  ; CHECK: pmevent.mask 32768;
  call void @llvm.nvvm.pm.event.mask(i16 -32768)
  ; CHECK: mov.b32 %r{{[0-9]+}}, 77;
  %r4 = call i32 @llvm.nvvm.move.i32(i32 77)
  store volatile i32 %r4, ptr %out
  ; CHECK: exit;
  call void @llvm.nvvm.exit()
  ret void
}
