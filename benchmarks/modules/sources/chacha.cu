// Encrypts 64 bytes a thread with the ChaCha20 key stream.
#include "device.h"

struct State {
  unsigned words[16];
};

static __device__ void mix(unsigned &a, unsigned b, unsigned &d, int bits) {
  a += b;
  d ^= a;
  d = d << bits | d >> (32 - bits);
}

static __device__ void quarterRound(unsigned *x, int a, int b, int c, int d) {
  mix(x[a], x[b], x[d], 16);
  mix(x[c], x[d], x[b], 12);
  mix(x[a], x[b], x[d], 8);
  mix(x[c], x[d], x[b], 7);
}

__global__ void chacha(State key, State *blocks) {
  State start = key;
  start.words[12] += globalIndex();
  State x = start;
  for (int round = 0; round < 10; round++) {
    for (int i = 0; i < 4; i++) quarterRound(x.words, i, 4 + i, 8 + i, 12 + i);
    for (int i = 0; i < 4; i++)
      quarterRound(x.words, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
  }
  for (int i = 0; i < 16; i++) blocks[globalIndex()].words[i] ^= x.words[i] + start.words[i];
}
