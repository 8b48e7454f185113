// The little of CUDA that the kernels need, so that clang compiles them without a toolkit.
#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#include <__clang_cuda_builtin_vars.h>

extern "C" {
__device__ float __nv_expf(float);
__device__ float __nv_logf(float);
__device__ float __nv_rsqrtf(float);
__device__ double __nv_sin(double);
__device__ double __nv_cos(double);
}

static __device__ int globalIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }
