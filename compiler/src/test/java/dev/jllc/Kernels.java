package dev.jllc;

import dev.jllc.sim.Launch;
import dev.jllc.sim.PtxModule;
import java.util.List;
import java.util.function.Consumer;

/** Builds and loads the tests' kernels, which are all called {@code k}. */
final class Kernels {
  static final PtxCompiler COMPILER =
      PtxCompiler.of(Target.of("sm_80"))
          .with(Option.Switch.VERIFY_EACH_PASS, Option.Switch.VERIFY_MACHINE_CODE);

  private Kernels() {}

  /** The kernel's one parameter is {@code data}, a buffer of {@code element}. */
  static BuiltModule over(DataType element, Consumer<FunctionBuilder> code) {
    return BuiltModule.build("test", m -> m.kernel("k", data(element), code));
  }

  static List<Parameter> data(DataType element) {
    return List.of(Parameter.of("data", element.pointer()));
  }

  static Launch launch(Source module) {
    return launch(COMPILER, module);
  }

  static Launch launch(PtxCompiler compiler, Source module) {
    return PtxModule.load("test.ptx", compiler.compile(module).ptx()).launch("k");
  }
}
