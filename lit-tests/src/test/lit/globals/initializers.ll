; RUN: jllc -mcpu=sm_90 %s -o - | FileCheck %s
; RUN: %if ptxas-sm_90 %{ jllc -mcpu=sm_90 %s -o - | %ptxas-verify %}

; CHECK: .global .align 4 .u32 number = 4294967295;
@number = addrspace(1) global i32 -1
; CHECK: .const .align 4 .f32 one = 0f3F800000;
@one = addrspace(4) constant float 1.0
; CHECK: .global .align 8 .b8 padded[8] = {1, 0, 0, 0, 2, 1};
@padded = addrspace(1) global {i8, i32} {i8 1, i32 258}
; CHECK: .global .align 8 .b8 records[2] = {1, 2};
@records = addrspace(1) global [2 x {i8}] [{i8} {i8 1}, {i8} {i8 2}]
; CHECK: .b8 bits[2] = {5, 1};
@bits = addrspace(1) global <9 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1>
; CHECK: .b8 wide[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1};
@wide = addrspace(1) global i128 18446744073709551616
; CHECK: .b8 empty[1];
@empty = addrspace(1) global {} zeroinitializer

; A variable is declared before the one that holds its address.
; CHECK: .b8 later[8];
; CHECK: .u64 pointers[3] = {generic(later)+4, later, 7};
@pointers = addrspace(1) global {ptr, ptr addrspace(1), i8} {
  ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @later to ptr), i32 4),
  ptr addrspace(1) @later,
  i8 7
}
@later = addrspace(1) global [8 x i8] zeroinitializer

; CHECK: .u8 packed[9] = {3, 0xFF(number), 0xFF00(number), {{.*}} 0xFF00000000000000(number)};
@packed = addrspace(1) global <{i8, ptr addrspace(1)}> <{i8 3, ptr addrspace(1) @number}>
