package dev.jllc.sim;

import dev.jllc.sim.memory.Arena;
import dev.jllc.sim.memory.Region;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Puts a launch's arguments into a kernel's parameters, and its buffers into global memory. */
final class ArgumentBinder {
  private static final int BUFFER_ALIGNMENT = 256;

  private final Arena global;
  private final int pointerBytes;
  private final Map<Object, Region> buffers = new IdentityHashMap<>();
  private final List<Runnable> downloads = new ArrayList<>();

  ArgumentBinder(Arena global, int pointerBytes) {
    this.global = global;
    this.pointerBytes = pointerBytes;
  }

  void bind(String kernel, List<Region> parameters, List<Argument> arguments) {
    if (arguments.size() != parameters.size()) {
      throw new IllegalArgumentException(
          "%s has %d parameters, but the launch has %d arguments"
              .formatted(kernel, parameters.size(), arguments.size()));
    }
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      Region parameter = parameters.get(i);
      ByteBuffer value = argument.isPointer() ? pointer(argument, i) : argument.upload();
      if (value.capacity() != parameter.size()) {
        throw new IllegalArgumentException(
            "%s has %d bytes, but the parameter %s has %d"
                .formatted(argument.name(i), value.capacity(), parameter.name(), parameter.size()));
      }
      parameter.bytes().put(0, value, 0, parameter.size());
    }
  }

  /** Copies the buffers back into the caller's arrays. */
  void download() {
    downloads.forEach(Runnable::run);
  }

  private ByteBuffer pointer(Argument argument, int index) {
    long address =
        argument.isBuffer()
            ? buffers.computeIfAbsent(argument.storage(), key -> upload(argument, index)).base()
            : 0;
    return Region.zeroes(Long.BYTES).putLong(0, address).slice(0, pointerBytes);
  }

  private Region upload(Argument argument, int index) {
    Region region = global.add(argument.name(index), BUFFER_ALIGNMENT, argument.upload());
    if (region == null) {
      throw new IllegalArgumentException(argument.name(index) + " does not fit global memory");
    }
    downloads.add(() -> argument.download(region.bytes()));
    return region;
  }
}
