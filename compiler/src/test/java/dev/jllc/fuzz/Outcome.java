package dev.jllc.fuzz;

import dev.jllc.CompileException;
import dev.jllc.Option;
import dev.jllc.PtxCompiler;
import dev.jllc.Source;
import dev.jllc.Target;

/** What every fuzz target demands: success, or an error that blames the input. */
final class Outcome {
  static final PtxCompiler COMPILER =
      PtxCompiler.of(Target.of("sm_100a"))
          .with(Option.Switch.VERIFY_EACH_PASS, Option.Switch.VERIFY_MACHINE_CODE);

  private static final PtxCompiler OPTIMIZER = COMPILER.with(Option.Optimization.FULL);

  private Outcome() {}

  /** Compiles without the optimiser, and with it if that succeeds. */
  static void checkModule(Source module) {
    check(
        () -> {
          COMPILER.compile(module);
          OPTIMIZER.compile(module);
        });
  }

  static void check(Runnable work) {
    try {
      work.run();
    } catch (CompileException e) {
      if (e.reason() != CompileException.Reason.INPUT
          || e.problems().stream().anyMatch(each -> each.message().startsWith("out of memory"))) {
        throw e;
      }
    }
  }
}
