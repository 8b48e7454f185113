package dev.jllc.examples;

import dev.jllc.Compilation;
import dev.jllc.CompileException;
import dev.jllc.Kernel;
import dev.jllc.PtxCompiler;
import dev.jllc.Source;
import dev.jllc.Target;
import java.nio.file.Path;

/** Compiles a file of LLVM IR, and prints its PTX and its kernels' parameters. */
public final class CompileFile {
  private CompileFile() {}

  public static void main(String[] arguments) {
    try {
      print(Path.of(arguments[0]));
    } catch (CompileException e) {
      System.err.println(e.getMessage());
    }
  }

  static void print(Path file) {
    PtxCompiler compiler = PtxCompiler.of(Target.of("sm_90"));
    Compilation result = compiler.compile(Source.ofFile(file));
    System.out.println(result.ptx());
    for (Kernel kernel : result.kernels()) {
      System.out.println(kernel.name() + " takes " + kernel.parameters());
    }
  }
}
