package dev.jllc.examples;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;

import dev.jllc.Compilation;
import dev.jllc.Target;
import java.util.Arrays;
import java.util.Optional;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;

/** Compiles {@link Saxpy} for the GPU and the driver at hand, and launches it through JCuda. */
public final class GpuLaunch {
  private static final int BLOCK_SIZE = 256;

  private GpuLaunch() {}

  public static void main(String[] arguments) {
    Optional<String> obstacle = startDriver();
    if (obstacle.isPresent()) {
      System.out.println(obstacle.get());
      return;
    }
    float[] y = {10, 20, 30};
    saxpy(2, new float[] {1, 2, 3}, y);
    System.out.println(Arrays.toString(y));
  }

  /** Returns why no GPU can be used, if none can. */
  static Optional<String> startDriver() {
    try {
      JCudaDriver.setExceptionsEnabled(true);
      JCudaDriver.cuInit(0);
      return Optional.empty();
    } catch (LinkageError noLibrary) {
      return Optional.of("Skipped: JCuda cannot load NVIDIA's driver on this machine.");
    } catch (CudaException noDevice) {
      return Optional.of("Skipped: the driver finds no GPU (" + noDevice.getMessage() + ").");
    }
  }

  static void saxpy(float a, float[] x, float[] y) {
    CUdevice device = new CUdevice();
    JCudaDriver.cuDeviceGet(device, 0);
    CUcontext context = new CUcontext();
    JCudaDriver.cuCtxCreate(context, 0, device);
    try {
      CUfunction kernel = load(Saxpy.compile(targetOf(device)));
      CUdeviceptr deviceY = upload(y);
      Pointer arguments =
          Pointer.to(
              Pointer.to(new int[] {y.length}),
              Pointer.to(new float[] {a}),
              Pointer.to(upload(x)),
              Pointer.to(deviceY));
      int blocks = (y.length + BLOCK_SIZE - 1) / BLOCK_SIZE;
      JCudaDriver.cuLaunchKernel(kernel, blocks, 1, 1, BLOCK_SIZE, 1, 1, 0, null, arguments, null);
      JCudaDriver.cuMemcpyDtoH(Pointer.to(y), deviceY, bytesOf(y));
    } finally {
      JCudaDriver.cuCtxDestroy(context); // That frees the module and the buffers too.
    }
  }

  private static Target targetOf(CUdevice device) {
    int[] major = new int[1];
    int[] minor = new int[1];
    int[] driver = new int[1];
    JCudaDriver.cuDeviceGetAttribute(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
    JCudaDriver.cuDeviceGetAttribute(minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
    JCudaDriver.cuDriverGetVersion(driver);
    return Target.ofComputeCapability(major[0], minor[0]).withDriver(driver[0]);
  }

  private static CUfunction load(Compilation result) {
    CUmodule module = new CUmodule();
    JCudaDriver.cuModuleLoadData(module, (result.ptx() + '\0').getBytes(US_ASCII));
    CUfunction kernel = new CUfunction();
    JCudaDriver.cuModuleGetFunction(kernel, module, result.kernel("saxpy").name());
    return kernel;
  }

  private static CUdeviceptr upload(float[] values) {
    CUdeviceptr buffer = new CUdeviceptr();
    JCudaDriver.cuMemAlloc(buffer, bytesOf(values));
    JCudaDriver.cuMemcpyHtoD(buffer, Pointer.to(values), bytesOf(values));
    return buffer;
  }

  private static long bytesOf(float[] values) {
    return (long) Float.BYTES * values.length;
  }
}
