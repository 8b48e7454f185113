// C = A B, in tiles of 64 by 64. Each of 256 threads keeps 4 by 4 sums in registers.
#include "device.h"

constexpr int TILE = 64, DEPTH = 8, SUMS = 4;

__global__ void sgemm(const float *__restrict__ a, const float *__restrict__ b,
                      float *__restrict__ c, int n, int k) {
  __shared__ float left[DEPTH][TILE], right[DEPTH][TILE];
  int row = threadIdx.x / 16 * SUMS, column = threadIdx.x % 16 * SUMS;
  int top = blockIdx.y * TILE, side = blockIdx.x * TILE;
  float sums[SUMS][SUMS] = {};
  for (int start = 0; start < k; start += DEPTH) {
    for (int i = threadIdx.x; i < DEPTH * TILE; i += 256) {
      left[i % DEPTH][i / DEPTH] = a[(top + i / DEPTH) * k + start + i % DEPTH];
      right[i / TILE][i % TILE] = b[(start + i / TILE) * n + side + i % TILE];
    }
    __syncthreads();
    for (int d = 0; d < DEPTH; d++)
      for (int i = 0; i < SUMS; i++)
        for (int j = 0; j < SUMS; j++) sums[i][j] += left[d][row + i] * right[d][column + j];
    __syncthreads();
  }
  for (int i = 0; i < SUMS; i++)
    for (int j = 0; j < SUMS; j++) c[(top + row + i) * n + side + column + j] = sums[i][j];
}
