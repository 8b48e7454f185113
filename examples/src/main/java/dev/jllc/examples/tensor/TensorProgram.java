package dev.jllc.examples.tensor;

import dev.jllc.Option;
import dev.jllc.PtxCompiler;
import dev.jllc.Target;
import dev.jllc.sim.Argument;
import dev.jllc.sim.PtxModule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A compiled tensor expression, which runs on the simulator with its race check on. */
public final class TensorProgram {
  private static final PtxCompiler COMPILER =
      PtxCompiler.of(Target.of("sm_80")).with(Option.Optimization.FULL);

  private final PtxModule module;

  public TensorProgram(Tensor expression, int inputs) {
    module =
        PtxModule.load(
            "tensors.ptx", COMPILER.compile(FusedKernel.build(expression, inputs)).ptx());
  }

  public static void main(String[] arguments) {
    Tensor attention = new Tensor.Input(0).times(0.5f).plus(new Tensor.Input(1)).softmax();
    float[] scores = {2, 4, 6, 0, 0, 0};
    float[] mask = {0, 0, 0, 0, 0, Float.NEGATIVE_INFINITY};
    System.out.println(Arrays.toString(new TensorProgram(attention, 2).run(2, 3, scores, mask)));
  }

  /** Matrices are laid out row by row. */
  public float[] run(int rows, int columns, float[]... inputs) {
    float[] output = new float[rows * columns];
    List<Argument> arguments =
        new ArrayList<>(List.of(Argument.of(columns), Argument.buffer(output)));
    for (float[] input : inputs) {
      arguments.add(Argument.buffer(input));
    }
    module
        .launch(FusedKernel.NAME)
        .grid(rows)
        .block(FusedKernel.THREADS)
        .checkRaces(true)
        .run(arguments.toArray(new Argument[0]));
    return output;
  }
}
