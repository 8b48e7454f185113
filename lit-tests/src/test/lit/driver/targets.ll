; RUN: jllc %s -o - | FileCheck %s -DPTX=3.2 -DSM=sm_30 -DBITS=64
; RUN: jllc --mcpu sm_90a -march=nvptx < %s | FileCheck %s -DPTX=8.0 -DSM=sm_90a -DBITS=32
; RUN: jllc -mattr=+ptx63,+ptx70,+sm_75 - < %s | FileCheck %s -DPTX=7.0 -DSM=sm_75 -DBITS=64
; RUN: jllc -mtriple=nvptx-nvidia-nvcl < %s \
; RUN:   | FileCheck %s -DPTX=3.2 "-DSM=sm_30, texmode_independent" -DBITS=32
; RUN: echo 'target triple = "nvptx-nvidia-cuda"' | jllc | FileCheck %s -DPTX=3.2 -DSM=sm_30 -DBITS=32

; CHECK:      .version [[PTX]]
; CHECK-NEXT: .target [[SM]]{{$}}
; CHECK-NEXT: .address_size [[BITS]]

; A module for another machine compiles only when an option names NVPTX.
; RUN: echo 'target triple = "x86_64-pc-linux-gnu"' > %t.ll
; RUN: not jllc %t.ll 2>&1 | FileCheck %s --check-prefix=FOREIGN
; RUN: jllc -march=nvptx64 < %t.ll | FileCheck %s -DPTX=3.2 -DSM=sm_30 -DBITS=64
; FOREIGN: error: this module is for x86_64-pc-linux-gnu

; RUN: not jllc -mcpu=sm90a %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: jllc: error: unknown target 'sm90a'; the nearest are sm_90a,
; RUN: not jllc -mcpu=sm_90 -mattr=+ptx70 %s 2>&1 | FileCheck %s --check-prefix=OLD
; OLD: jllc: error: sm_90 needs PTX 7.8
; RUN: not jllc -mattr=+ptx79 %s 2>&1 | FileCheck %s --check-prefix=NO-PTX
; NO-PTX: jllc: error: unknown PTX version 7.9
; RUN: not jllc -mtriple=amdgcn %s 2>&1 | FileCheck %s --check-prefix=AMD
; AMD: jllc: error: jllc compiles for nvptx64 and nvptx, not for 'amdgcn'
