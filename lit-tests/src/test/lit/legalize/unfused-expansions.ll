; An expansion sees the rounded product that it is given, even where all arithmetic may fuse.
;
; DEFINE: %{run} = jptx-run --print-arg=0 --launch "test args= f64[4]:zero f32:6710887.5 f64:3602879701896397"
; RUN: jllc -mcpu=sm_80 -fp-contract=fast %s -o - | %{run} | FileCheck %s
; RUN: jllc -mcpu=sm_80 %s -o - | FileCheck %s --check-prefix=PTX

; CHECK: arg0[0] = 8388609
; CHECK: arg0[1] = 0.5
; CHECK: arg0[2] = 0.25
define ptx_kernel void @test(ptr %out, float %x, double %y) {
  %product = fmul float %x, 1.25
  %rounded = call float @llvm.round.f32(float %product)
  %wide = fpext float %rounded to double
  store double %wide, ptr %out

  %long = fmul double %y, 1.125
  %parts = call { double, double } @llvm.modf.f64(double %long)
  %fraction = extractvalue { double, double } %parts, 0
  %second = getelementptr double, ptr %out, i32 1
  store double %fraction, ptr %second

  %halves = call { half, half } @llvm.modf.f16(half 3.25)
  %small = extractvalue { half, half } %halves, 0
  %widened = fpext half %small to double
  %third = getelementptr double, ptr %out, i32 2
  store double %widened, ptr %third
  ret void
}

; The product quiets a signalling NaN.
; PTX-LABEL: canonical(
; PTX: mul.rn.f64 {{.*}} 0d3FF0000000000000;
define double @canonical(double %x) {
  %quiet = call double @llvm.canonicalize.f64(double %x)
  ret double %quiet
}

; PTX-LABEL: flushed(
; PTX: mul.rn.ftz.f32 {{.*}} 0f3F800000;
define float @flushed(float %x) "denormal-fp-math-f32"="preserve-sign" {
  %normal = call float @llvm.canonicalize.f32(float %x)
  ret float %normal
}
