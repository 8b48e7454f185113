; Both stores hold a result of lop3: the first by the new intrinsic, the second by the new pattern.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @majority(ptr %out, i32 %a, i32 %b, i32 %c) {
  %majority = call i32 @llvm.nvvm.lop3(i32 %a, i32 %b, i32 %c, i32 232)
  store i32 %majority, ptr %out

  %both = and i32 %a, %b
  %flipped = xor i32 %c, %both
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %flipped, ptr %second
  ret void
}

declare i32 @llvm.nvvm.lop3(i32, i32, i32, i32)
