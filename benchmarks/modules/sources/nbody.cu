// The pull of all bodies on each one, through tiles in shared memory. It needs libdevice.
#include "device.h"

struct alignas(16) Body {
  float x, y, z, mass;
};

static __device__ Body pull(Body on, Body by, Body sum) {
  float x = by.x - on.x, y = by.y - on.y, z = by.z - on.z;
  float inverse = __nv_rsqrtf(x * x + y * y + z * z + 1e-4f);
  float scale = by.mass * inverse * inverse * inverse;
  return {sum.x + x * scale, sum.y + y * scale, sum.z + z * scale, 0};
}

__global__ void nbody(const Body *bodies, Body *accelerations, int count) {
  __shared__ Body tile[128];
  Body own = bodies[globalIndex()], sum = {};
  for (int start = 0; start < count; start += 128) {
    tile[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
    for (int i = 0; i < 128; i++) sum = pull(own, tile[i], sum);
    __syncthreads();
  }
  accelerations[globalIndex()] = sum;
}
