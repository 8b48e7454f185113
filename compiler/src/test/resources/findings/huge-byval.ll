declare void @g(ptr byval([2147483647 x i8]))
define void @f(ptr %p) {
call void @g(ptr byval([2147483647 x i8]) %p)
ret void}