// A direct Fourier transform in double, and the log-softmax of rows. They need libdevice.
#include "device.h"

__global__ void power(const double *samples, double *powers, int count) {
  double real = 0, imaginary = 0, step = -6.283185307179586 * globalIndex() / count;
  for (int i = 0; i < count; i++) {
    real += samples[i] * __nv_cos(step * i);
    imaginary += samples[i] * __nv_sin(step * i);
  }
  powers[globalIndex()] = real * real + imaginary * imaginary;
}

__global__ void logSoftmax(float *rows, int width) {
  float *row = rows + (long)globalIndex() * width;
  float largest = row[0], sum = 0;
  for (int i = 1; i < width; i++) largest = row[i] > largest ? row[i] : largest;
  for (int i = 0; i < width; i++) sum += __nv_expf(row[i] - largest);
  float shift = largest + __nv_logf(sum);
  for (int i = 0; i < width; i++) row[i] -= shift;
}
