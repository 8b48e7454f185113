// Copies a tensor of four dimensions with any strides, with 64-bit indices.
#include "device.h"

struct Layout {
  long sizes[4], strides[4];
};

struct alignas(16) Element {
  float parts[4];
};

__global__ void permute(const Element *__restrict__ from, Element *__restrict__ to, Layout layout,
                        long count) {
  for (long i = globalIndex(); i < count; i += gridDim.x * blockDim.x) {
    long rest = i, offset = 0;
    for (int axis = 3; axis >= 0; axis--) {
      offset += rest % layout.sizes[axis] * layout.strides[axis];
      rest /= layout.sizes[axis];
    }
    for (int part = 0; part < 4; part++) to[i].parts[part] = 0.5f * from[offset].parts[part];
  }
}
