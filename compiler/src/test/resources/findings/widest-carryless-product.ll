
define void @f(ptr %p, ptr %q, i32 %i) {
%a = load i16384, ptr %p
%b = load i16384, ptr %q
%r = call i16384 @llvm.clmul(i16384 %a, i16384 %b)
store i16384 %r, ptr %p
ret void
}
