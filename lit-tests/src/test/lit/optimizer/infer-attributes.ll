; A function's body says what it does to memory and to its pointers.
;
; RUN: jopt --verify-each --passes=infer-attributes %s | FileCheck %s

; CHECK: define i32 @peek(ptr readonly captures(none) %p) [[PEEK:#[0-9]+]]
define i32 @peek(ptr %p) convergent {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: define void @publish(ptr %kept, ptr captures(none) %to)
define void @publish(ptr %kept, ptr %to) {
  store ptr %kept, ptr %to
  ret void
}

; CHECK: define i1 @compare(ptr readonly captures(address) %p)
define i1 @compare(ptr %p) {
  %same = icmp eq ptr %p, @compare
  ret i1 %same
}

; CHECK: define weak void @replaceable(ptr %p) {
define weak void @replaceable(ptr %p) {
  ret void
}

; CHECK: attributes [[PEEK]] = { willreturn nosync memory(argmem: read) }
