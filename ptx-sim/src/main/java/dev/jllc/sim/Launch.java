package dev.jllc.sim;

import static java.util.Objects.requireNonNull;

import dev.jllc.sim.machine.Settings;
import dev.jllc.sim.syntax.Definition;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kernel, and how to run it. A launch is immutable: each setting returns a new one. It starts as
 * one block of one thread, with no dynamic shared memory.
 */
public final class Launch {
  private static final long DEFAULT_STEP_LIMIT = 500_000_000;
  private static final int MAX_THREADS = 1024;
  private static final int MAX_SHARED_BYTES = 1 << 20;

  private final PtxModule module;
  private final Definition kernel;
  private Dim3 grid = new Dim3(1, 1, 1);
  private Dim3 block = new Dim3(1, 1, 1);
  private int sharedBytes;
  private long stepLimit = DEFAULT_STEP_LIMIT;
  private boolean checksRaces;
  private boolean checksBarriers;
  private Consumer<String> output = text -> System.out.print(text);

  Launch(PtxModule module, Definition kernel) {
    this.module = module;
    this.kernel = kernel;
  }

  /** Sets the number of blocks. */
  public Launch grid(int x) {
    return grid(x, 1, 1);
  }

  /** Sets the number of blocks in each dimension. */
  public Launch grid(int x, int y, int z) {
    Dim3 size = extents("grid", x, y, z);
    return with(copy -> copy.grid = size);
  }

  /** Sets the number of threads in a block, at most 1024. */
  public Launch block(int x) {
    return block(x, 1, 1);
  }

  /** Sets the number of threads in each dimension of a block, at most 1024 in all. */
  public Launch block(int x, int y, int z) {
    Dim3 size = extents("block", x, y, z);
    require((double) x * y * z <= MAX_THREADS, "a block has at most 1024 threads, not " + size);
    return with(copy -> copy.block = size);
  }

  /** Sets the size of the {@code .extern .shared} arrays, at most 1 MiB. */
  public Launch sharedBytes(int bytes) {
    require(
        bytes >= 0 && bytes <= MAX_SHARED_BYTES,
        "dynamic shared memory has 0 to " + MAX_SHARED_BYTES + " bytes, not " + bytes);
    return with(copy -> copy.sharedBytes = bytes);
  }

  /**
   * Sets how many instructions the threads of one block may execute in all; 500 million at first.
   */
  public Launch stepLimit(long instructions) {
    require(instructions > 0, "the step limit must be positive, not " + instructions);
    return with(copy -> copy.stepLimit = instructions);
  }

  /** Sets whether accesses to shared memory that conflict, with no barrier between, are a fault. */
  public Launch checkRaces(boolean enabled) {
    return with(copy -> copy.checksRaces = enabled);
  }

  /**
   * Sets whether it is a fault for a thread to exit without reaching a barrier at which the rest of
   * its block waits. PTX allows that, but in the languages above it it is usually a mistake.
   */
  public Launch checkBarriers(boolean enabled) {
    return with(copy -> copy.checksBarriers = enabled);
  }

  /** Sets what receives the text of each {@code printf}; {@link System#out} at first. */
  public Launch printTo(Consumer<String> receiver) {
    requireNonNull(receiver);
    return with(copy -> copy.output = receiver);
  }

  /**
   * Runs the kernel to its end. After a fault, buffers hold what had been stored until then.
   *
   * @throws KernelFault if a thread does something that has no meaning
   * @throws PtxException if the kernel or a function that it calls is malformed or not modelled
   * @throws IllegalArgumentException if the arguments or the block's size do not suit the kernel
   */
  public void run(Argument... arguments) {
    checkBlockSize();
    module.run(
        kernel,
        new Settings(grid, block, sharedBytes, stepLimit, checksRaces, checksBarriers, output),
        List.of(arguments));
  }

  private void checkBlockSize() {
    Dim3 required = directive("reqntid");
    require(
        required == null || required.equals(block),
        kernel.name() + " requires blocks of " + required + ", not " + block);
    Dim3 most = directive("maxntid");
    require(
        most == null || volume(block) <= volume(most),
        kernel.name() + " allows blocks of at most " + most + ", not " + block);
  }

  private @Nullable Dim3 directive(String name) {
    List<Long> written = kernel.directives().get(name);
    if (written == null) {
      return null;
    }
    int[] extents =
        Stream.concat(written.stream(), Stream.of(1L, 1L, 1L)).mapToInt(Long::intValue).toArray();
    return new Dim3(extents[0], extents[1], extents[2]);
  }

  private static long volume(Dim3 size) {
    return (long) size.x() * size.y() * size.z();
  }

  private Launch with(Consumer<Launch> change) {
    var copy = new Launch(module, kernel);
    copy.grid = grid;
    copy.block = block;
    copy.sharedBytes = sharedBytes;
    copy.stepLimit = stepLimit;
    copy.checksRaces = checksRaces;
    copy.checksBarriers = checksBarriers;
    copy.output = output;
    change.accept(copy);
    return copy;
  }

  private static Dim3 extents(String what, int x, int y, int z) {
    var size = new Dim3(x, y, z);
    require(x > 0 && y > 0 && z > 0, "the extents of a " + what + " must be positive, not " + size);
    return size;
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
