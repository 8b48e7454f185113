package dev.jllc.benchmarks;

import dev.jllc.pipeline.Pass;
import dev.jllc.pipeline.Pipeline;
import dev.jllc.ptx.CodeOptions;
import java.util.List;

/** The stretches into which the benchmark cuts the pipeline. */
public enum Phase {
  READ,
  VERIFY_AND_LINK,
  OPTIMIZE,
  LOWER,
  TUNE,
  SELECT,
  ALLOCATE,
  PRINT;

  List<Pass> passes(CodeOptions options) {
    return Pipeline.toPtx(options).subList(start(options), end(options));
  }

  List<Pass> earlierPasses(CodeOptions options) {
    return Pipeline.toPtx(options).subList(0, start(options));
  }

  private int start(CodeOptions options) {
    return this == READ ? 0 : values()[ordinal() - 1].end(options);
  }

  private int end(CodeOptions options) {
    List<Pass> all = Pipeline.toPtx(options);
    return switch (this) {
      case READ -> 0;
      case VERIFY_AND_LINK -> all.indexOf(Pass.FOLD_REFLECT) + 1;
      case OPTIMIZE -> Pipeline.toOptimizedIr(options).size();
      case LOWER -> all.indexOf(Pass.LEGALIZE) + 1;
      case TUNE -> all.indexOf(Pass.SELECT);
      case SELECT -> all.indexOf(Pass.SELECT) + 1;
      case ALLOCATE -> all.indexOf(Pass.PRINT);
      case PRINT -> all.size();
    };
  }
}
