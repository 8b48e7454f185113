; Values of illegal types cross calls, phis and variadic buffers, and an expansion that branches
; leaves the allocas after it in the frame.
;
; DEFINE: %{run} = jptx-run --print-arg=0 --launch "test args= i64[4]:zero i32:3"
; RUN: jllc -mcpu=sm_50 -mattr=+ptx60 %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_90 -O0 %s -o - | %{run} | FileCheck %s

%Record = type { i8, <3 x i16>, i72 }

@pair = addrspace(1) global [2 x i64] [i64 70, i64 80]

define %Record @doubled(%Record %record) noinline {
  %lanes = extractvalue %Record %record, 1
  %twice = add <3 x i16> %lanes, %lanes
  %changed = insertvalue %Record %record, <3 x i16> %twice, 1
  ret %Record %changed
}

define i64 @second(i32 %unused, ...) noinline {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %first = va_arg ptr %list, i32
  %second = va_arg ptr %list, i64
  call void @llvm.va_end.p0(ptr %list)
  ret i64 %second
}

define ptx_kernel void @test(ptr %out, i32 %count) {
entry:
  %old = atomicrmw nand ptr %out, i32 0 monotonic
  %slot = alloca i64
  br label %loop

loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %record = phi %Record [{ i8 1, <3 x i16> <i16 1, i16 2, i16 5>, i72 -1 }, %entry], [%result, %loop]
  %place = phi ptr addrspace(1) [@pair, %entry],
                                [getelementptr (i64, ptr addrspace(1) @pair, i32 1), %loop]
  %result = call %Record @doubled(%Record %record)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done

done:
  ; CHECK: arg0[0] = 40
  %lanes = extractvalue %Record %result, 1
  %lane = extractelement <3 x i16> %lanes, i32 2
  %wide = zext i16 %lane to i64
  store i64 %wide, ptr %out
  ; CHECK: arg0[1] = 255
  %odd = extractvalue %Record %result, 2
  %top = lshr i72 %odd, 64
  %top64 = trunc i72 %top to i64
  %out1 = getelementptr i64, ptr %out, i32 1
  store i64 %top64, ptr %out1
  ; CHECK: arg0[2] = 80
  %element = load i64, ptr addrspace(1) %place
  %out2 = getelementptr i64, ptr %out, i32 2
  store i64 %element, ptr %out2
  ; CHECK: arg0[3] = 5000000000
  %passed = call i64 (i32, ...) @second(i32 0, i32 %count, i64 5000000000)
  store volatile i64 %passed, ptr %slot
  %reloaded = load volatile i64, ptr %slot
  %out3 = getelementptr i64, ptr %out, i32 3
  store i64 %reloaded, ptr %out3
  ret void
}
