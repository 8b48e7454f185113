; PTX has aliases only of device functions, from version 6.3 on. The others are resolved.
;
; RUN: jllc -mcpu=sm_90 %s -o %t.ptx 2>&1 | FileCheck %s --check-prefix=WARNING
; RUN: FileCheck %s --check-prefixes=PTX,NEW < %t.ptx
; RUN: jllc -w -mcpu=sm_60 -mattr=+ptx60 %s -o - | FileCheck %s --check-prefixes=PTX,OLD
; RUN: jptx-run %t.ptx --print --launch "launch args= i32[1]:zero" | FileCheck %s
; RUN: %if ptxas-sm_90 %{ %ptxas-verify < %t.ptx %}

; WARNING: warning: PTX has no aliases of variables, so other modules cannot see @second
@pair = global [2 x i32] [i32 1, i32 21]
@second = alias i32, getelementptr (i32, ptr @pair, i32 1)

; NEW-DAG: .alias double, twice;
; OLD-DAG: .visible .func (.param .b32 func_retval0) double(
@double = alias i32 (i32), ptr @twice

; PTX-DAG: .visible .entry launch(
; PTX-DAG: .visible .entry test(
@launch = alias void (ptr), ptr @test

; A function that one alias still points to keeps its name and linkage.
; NEW-DAG: .alias strong, hidden;
; PTX-DAG: .weak .func shared(
@strong = alias void (), ptr @hidden
@shared = weak_odr alias void (), ptr @hidden

define internal void @hidden() {
  ret void
}

define i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}

; CHECK: arg0[0] = 42
define ptx_kernel void @test(ptr %out) {
  %x = load i32, ptr @second
  %y = call i32 @double(i32 %x)
  store i32 %y, ptr %out
  ret void
}
