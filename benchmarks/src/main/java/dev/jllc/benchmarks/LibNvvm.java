package dev.jllc.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.LongByReference;
import com.sun.jna.ptr.PointerByReference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** NVIDIA's libNVVM, called in this process, as a compiler on the JVM would call it. */
final class LibNvvm {
  /** The C functions, of which each returns 0 for success. */
  public interface Api extends Library {
    int nvvmCreateProgram(PointerByReference program);

    int nvvmAddModuleToProgram(Pointer program, byte[] module, long size, String name);

    int nvvmLazyAddModuleToProgram(Pointer program, byte[] module, long size, String name);

    int nvvmCompileProgram(Pointer program, int count, String[] options);

    int nvvmGetProgramLogSize(Pointer program, LongByReference size);

    int nvvmGetProgramLog(Pointer program, byte[] log);

    int nvvmDestroyProgram(PointerByReference program);
  }

  private final Api api;
  private final byte[] libdevice;

  private LibNvvm(Path library, Path libdevice) throws IOException {
    api = Native.load(library.toString(), Api.class);
    this.libdevice = Files.readAllBytes(libdevice);
  }

  /** The one of the toolkit that libdevice belongs to. */
  static Optional<LibNvvm> beside(Path libdevice) throws IOException {
    Optional<Path> library =
        Stream.of("../lib64/libnvvm.so", "../../lib/libnvvm.so")
            .map(libdevice::resolveSibling)
            .filter(Files::exists)
            .findFirst();
    return library.isEmpty()
        ? Optional.empty()
        : Optional.of(new LibNvvm(library.get(), libdevice));
  }

  /**
   * The time from text in memory to PTX.
   *
   * @throws IOException with its log, if libNVVM refuses the module
   */
  double milliseconds(Sample sample, int runs) throws IOException {
    byte[] text =
        inItsDialect(new String(Files.readAllBytes(sample.file()), UTF_8)).getBytes(UTF_8);
    String[] options = {
      "-arch=" + sample.settings().architecture.toString().replace("sm_", "compute_")
    };
    return Host.medianMilliseconds(runs, () -> compile(text, options));
  }

  /** From sm_100 on it reads opaque pointers, but not the last few spellings of LLVM 22. */
  private static String inItsDialect(String text) {
    return text.replaceAll(" (nocreateundeforpoison|dead_on_return|captures\\([^)]*\\))", "")
            .replace("llvm.nvvm.barrier.cta.sync.aligned.all", "llvm.nvvm.bar.sync")
        + "\n!nvvmir.version = !{!9999999}\n!9999999 = !{i32 2, i32 0}\n";
  }

  private void compile(byte[] text, String[] options) throws IOException {
    PointerByReference handle = new PointerByReference();
    if (api.nvvmCreateProgram(handle) != 0) {
      throw new IOException("libNVVM cannot create a program");
    }
    Pointer program = handle.getValue();
    try {
      if (api.nvvmAddModuleToProgram(program, text, text.length, "module") != 0
          || api.nvvmLazyAddModuleToProgram(program, libdevice, libdevice.length, "libdevice") != 0
          || api.nvvmCompileProgram(program, options.length, options) != 0) {
        throw new IOException(log(program));
      }
    } finally {
      api.nvvmDestroyProgram(handle);
    }
  }

  private String log(Pointer program) {
    LongByReference size = new LongByReference();
    api.nvvmGetProgramLogSize(program, size);
    byte[] log = new byte[(int) size.getValue()];
    api.nvvmGetProgramLog(program, log);
    return Native.toString(log);
  }
}
