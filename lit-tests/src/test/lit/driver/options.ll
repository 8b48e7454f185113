; RUN: not jllc -mcpuu=sm_80 %s 2>&1 | FileCheck %s --check-prefix=TYPO
; TYPO: jllc: error: unknown option '-mcpuu'; did you mean '-mcpu'?
; RUN: not jllc %s -o 2>&1 | FileCheck %s --check-prefix=VALUE
; RUN: not jllc %s -o= 2>&1 | FileCheck %s --check-prefix=VALUE
; VALUE: jllc: error: -o needs a value
; RUN: not jllc -O7 %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; LEVEL: jllc: error: -O takes one of 0, 1, 2, 3, not '7'
; RUN: not jllc --print-after=legalise %s 2>&1 | FileCheck %s --check-prefix=PASS
; PASS: jllc: error: unknown pass 'legalise'; did you mean 'legalize'?

; RUN: jllc < %s > %t && jllc -frame-pointer all -asm-verbose=false < %s | diff - %t

; RUN: jllc --print-after=legalize,allocate --time-passes %s -o %t 2>&1 | FileCheck %s --check-prefix=TRACE
; TRACE: ; After legalize
; TRACE: define ptx_kernel void
; TRACE: // After allocate
; TRACE: .entry
; TRACE: ms {{.*}}% read
; TRACE: ms 100.0% total

; RUN: jllc %s -o %t --metadata=- | FileCheck %s --check-prefix=JSON
; JSON:      "name": "say_$_hi",
; JSON-NEXT: "irName": "say\u0022hi",
; JSON-NEXT: "parameters": [
; JSON-NEXT:   {"offset": 0, "size": 2, "alignment": 2},
; JSON-NEXT:   {"offset": 8, "size": 8, "alignment": 8}
; JSON-NEXT: ],
; JSON-NEXT: "requiredBlockSize": [],
; JSON-NEXT: "maxBlockSize": [128, 1, 1],
; JSON:      "maxRegisters": null,
; JSON:      {"name": "count", "irName": "count", "space": "global", "size": 4}

@count = addrspace(1) global i32 0

define ptx_kernel void @"say\22hi"(i16 %a, ptr %p) "nvvm.maxntid"="128" {
  ret void
}
