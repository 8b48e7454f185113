// y = A x for a matrix in compressed rows, with a warp for each row.
#include "device.h"

__global__ void spmv(const int *starts, const int *columns, const float *values,
                     const float *__restrict__ x, float *__restrict__ y, int rows) {
  int row = globalIndex() / 32, lane = threadIdx.x % 32;
  if (row >= rows) return;
  float sum = 0;
  for (int i = starts[row] + lane; i < starts[row + 1]; i += 32) sum += values[i] * x[columns[i]];
  for (int step = 16; step > 0; step /= 2) sum += __nvvm_shfl_sync_down_f32(~0u, sum, step, 31);
  if (lane == 0) y[row] = sum;
}
