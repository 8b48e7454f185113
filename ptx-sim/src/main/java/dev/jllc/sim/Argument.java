package dev.jllc.sim;

import static java.util.Objects.requireNonNull;

import dev.jllc.sim.memory.Region;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The value of one kernel parameter. The kernel sees a buffer as a pointer to global memory that is
 * aligned to 256 bytes, and what it stores there is in the array when the launch ends. An array
 * that is passed twice is one buffer.
 */
public final class Argument {
  private enum Kind {
    VALUE,
    NULL_POINTER,
    BUFFER
  }

  private final Kind kind;
  private final Object storage;
  private final Supplier<ByteBuffer> upload;
  private final Consumer<ByteBuffer> download;
  private final @Nullable String name;

  private Argument(
      Kind kind,
      Object storage,
      Supplier<ByteBuffer> upload,
      Consumer<ByteBuffer> download,
      @Nullable String name) {
    this.kind = kind;
    this.storage = storage;
    this.upload = upload;
    this.download = download;
    this.name = name;
  }

  /** An 8-bit integer. */
  public static Argument of(byte value) {
    return ofBytes(new byte[] {value});
  }

  /** A 16-bit integer, or the bits of an f16 or bf16. */
  public static Argument of(short value) {
    return value(Region.zeroes(Short.BYTES).putShort(value));
  }

  /** A 32-bit integer. */
  public static Argument of(int value) {
    return value(Region.zeroes(Integer.BYTES).putInt(value));
  }

  /** A 64-bit integer. */
  public static Argument of(long value) {
    return value(Region.zeroes(Long.BYTES).putLong(value));
  }

  /** An f32. */
  public static Argument of(float value) {
    return of(Float.floatToRawIntBits(value));
  }

  /** An f64. */
  public static Argument of(double value) {
    return of(Double.doubleToRawLongBits(value));
  }

  /** Anything that is passed by value, such as a struct, as its bytes in memory order. */
  public static Argument ofBytes(byte[] bytes) {
    return value(ByteBuffer.wrap(bytes.clone()));
  }

  private static Argument value(ByteBuffer bytes) {
    return new Argument(Kind.VALUE, bytes, () -> bytes, unused -> {}, null);
  }

  /** A null pointer of the module's address size. */
  public static Argument nullPointer() {
    return new Argument(
        Kind.NULL_POINTER, Kind.NULL_POINTER, () -> Region.zeroes(0), unused -> {}, null);
  }

  /**
   * The bytes from the position to the limit, which the kernel uses in place. It reads them as
   * little-endian, whatever the buffer's order.
   */
  public static Argument buffer(ByteBuffer bytes) {
    ByteBuffer view = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    return new Argument(Kind.BUFFER, bytes, () -> view, unused -> {}, null);
  }

  /** A buffer of 8-bit elements. */
  public static Argument buffer(byte[] array) {
    return copied(array, array.length, 1, to -> to.put(0, array), from -> from.get(0, array));
  }

  /** A buffer of 16-bit elements. */
  public static Argument buffer(short[] array) {
    return copied(
        array,
        array.length,
        Short.BYTES,
        to -> to.asShortBuffer().put(array),
        from -> from.asShortBuffer().get(array));
  }

  /** A buffer of 32-bit integers. */
  public static Argument buffer(int[] array) {
    return copied(
        array,
        array.length,
        Integer.BYTES,
        to -> to.asIntBuffer().put(array),
        from -> from.asIntBuffer().get(array));
  }

  /** A buffer of 64-bit integers. */
  public static Argument buffer(long[] array) {
    return copied(
        array,
        array.length,
        Long.BYTES,
        to -> to.asLongBuffer().put(array),
        from -> from.asLongBuffer().get(array));
  }

  /** A buffer of f32. */
  public static Argument buffer(float[] array) {
    return copied(
        array,
        array.length,
        Float.BYTES,
        to -> to.asFloatBuffer().put(array),
        from -> from.asFloatBuffer().get(array));
  }

  /** A buffer of f64. */
  public static Argument buffer(double[] array) {
    return copied(
        array,
        array.length,
        Double.BYTES,
        to -> to.asDoubleBuffer().put(array),
        from -> from.asDoubleBuffer().get(array));
  }

  private static Argument copied(
      Object array, int length, int width, Consumer<ByteBuffer> in, Consumer<ByteBuffer> out) {
    Supplier<ByteBuffer> upload =
        () -> {
          ByteBuffer bytes = Region.zeroes(Math.multiplyExact(length, width));
          in.accept(bytes);
          return bytes;
        };
    return new Argument(Kind.BUFFER, array, upload, out, null);
  }

  /** The same argument, which messages call {@code name} instead of {@code arg0}, {@code arg1}… */
  public Argument named(String name) {
    return new Argument(kind, storage, upload, download, requireNonNull(name));
  }

  String name(int index) {
    return name == null ? "arg" + index : name;
  }

  boolean isPointer() {
    return kind != Kind.VALUE;
  }

  boolean isBuffer() {
    return kind == Kind.BUFFER;
  }

  /** The array or buffer, whose identity tells whether two arguments are the same memory. */
  Object storage() {
    return storage;
  }

  /** The value, or the buffer's contents. */
  ByteBuffer upload() {
    return upload.get();
  }

  void download(ByteBuffer bytes) {
    download.accept(bytes);
  }
}
