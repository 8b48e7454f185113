; Neighbouring loads, and neighbouring stores, become vector accesses where that changes nothing.
;
; RUN: jllc -mcpu=sm_80 --verify-each %s -o - | FileCheck %s
; RUN: jllc -mcpu=sm_80 -disable-nvptx-load-store-vectorizer %s -o - | not grep -E "\.v[24]\."

; CHECK-LABEL: .func swap_pairs(
; CHECK:      ld.global.v4.b32 {[[A:%r[0-9]+]], [[B:%r[0-9]+]], [[C:%r[0-9]+]], [[D:%r[0-9]+]]},
; CHECK-NEXT: st.global.v4.b32 [{{.*}}], {[[B]], [[A]], [[D]], [[C]]};
define void @swap_pairs(ptr addrspace(1) %p) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i64 2
  %p3 = getelementptr i32, ptr addrspace(1) %p, i64 3
  %d = load i32, ptr addrspace(1) %p3
  %a = load i32, ptr addrspace(1) %p, align 16
  %c = load i32, ptr addrspace(1) %p2
  %b = load i32, ptr addrspace(1) %p1
  store i32 %b, ptr addrspace(1) %p, align 16
  store i32 %a, ptr addrspace(1) %p1
  store i32 %d, ptr addrspace(1) %p2
  store i32 %c, ptr addrspace(1) %p3
  ret void
}

; The base of the second pair is itself half of a merged load.
; CHECK-LABEL: .func through_loaded_pointers(
; CHECK:      ld.v2.b64 {[[P:%rd[0-9]+]], [[Q:%rd[0-9]+]]},
; CHECK-NEXT: ld.v2.b32 {{.*}}, [[[P]]];
; CHECK:      st.b32 [[[Q]]],
define void @through_loaded_pointers(ptr %table) {
  %second = getelementptr ptr, ptr %table, i64 1
  %p = load ptr, ptr %table, align 16
  %q = load ptr, ptr %second
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p, align 8
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  store i32 %sum, ptr %q
  ret void
}

; A stack slot can be given the alignment that it lacks.
; CHECK-LABEL: .func realigns_slot(
; CHECK: .local .align 8
; CHECK: st.local.v2.b32
declare void @use(ptr)
define void @realigns_slot(i32 %x) {
  %slot = alloca [2 x i32], align 4
  %second = getelementptr i32, ptr %slot, i64 1
  store i32 %x, ptr %slot
  store i32 %x, ptr %second
  call void @use(ptr %slot)
  ret void
}

; A store to another space is no obstacle.
; CHECK-LABEL: past_other_space(
; CHECK: ld.global.v2.b32
define i32 @past_other_space(ptr addrspace(1) %p, ptr addrspace(3) %q) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p, align 8
  store i32 0, ptr addrspace(3) %q
  %b = load i32, ptr addrspace(1) %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; All that follow stay apart.
; CHECK-LABEL: .func underaligned(
; CHECK-NOT: .v2.
define void @underaligned(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p, align 4
  store i32 2, ptr %p1, align 8
  ret void
}

define i32 @store_between_loads(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  %a = load i32, ptr %p, align 8
  store i32 0, ptr %q
  %b = load i32, ptr %p1
  %sum = add i32 %a, %b
  ret i32 %sum
}

define i32 @load_between_stores(ptr %p, ptr %q) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store i32 1, ptr %p, align 8
  %seen = load i32, ptr %q
  store i32 2, ptr %p1
  ret i32 %seen
}

define void @barrier_between(ptr addrspace(3) %p) {
  %p1 = getelementptr i32, ptr addrspace(3) %p, i64 1
  store i32 1, ptr addrspace(3) %p, align 8
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 2, ptr addrspace(3) %p1
  ret void
}

define void @volatile(ptr %p) {
  %p1 = getelementptr i32, ptr %p, i64 1
  store volatile i32 1, ptr %p, align 8
  store volatile i32 2, ptr %p1
  ret void
}
