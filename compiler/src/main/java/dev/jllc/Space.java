package dev.jllc;

import dev.jllc.ir.AddressSpace;

/** PTX's state spaces: the kinds of memory that a variable lies in, or a pointer points to. */
public enum Space {
  /** For a pointer that may point into any of the others. */
  GENERIC(AddressSpace.GENERIC),
  /** The device's memory, which all threads and the host see. */
  GLOBAL(AddressSpace.GLOBAL),
  /** The memory of one block. */
  SHARED(AddressSpace.SHARED),
  /** Cached memory that kernels only read. */
  CONSTANT(AddressSpace.CONSTANT),
  /** The memory of one thread. */
  LOCAL(AddressSpace.LOCAL),
  /** Tensor memory, for the {@code tcgen05} intrinsics. */
  TENSOR(AddressSpace.TENSOR),
  /** The shared memory of any block of the cluster. */
  SHARED_CLUSTER(AddressSpace.SHARED_CLUSTER);

  final int number;

  Space(int number) {
    this.number = number;
  }
}
