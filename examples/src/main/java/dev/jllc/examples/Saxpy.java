package dev.jllc.examples;

import static dev.jllc.DataType.F32;
import static dev.jllc.DataType.I32;

import dev.jllc.Axis;
import dev.jllc.BuiltModule;
import dev.jllc.Compilation;
import dev.jllc.FunctionBuilder;
import dev.jllc.Operand;
import dev.jllc.Option;
import dev.jllc.Parameter;
import dev.jllc.Pointer;
import dev.jllc.PtxCompiler;
import dev.jllc.Target;
import dev.jllc.sim.Argument;
import dev.jllc.sim.PtxModule;
import java.util.Arrays;
import java.util.List;

/** Builds {@code y = a * x + y}, compiles it, and runs it on the simulator. */
public final class Saxpy {
  private Saxpy() {}

  public static void main(String[] arguments) {
    float[] x = {1, 2, 3};
    float[] y = {10, 20, 30};
    simulate(2, x, y);
    System.out.println(Arrays.toString(y));
  }

  static void simulate(float a, float[] x, float[] y) {
    Compilation result = compile(Target.of("sm_80"));
    PtxModule.load("saxpy.ptx", result.ptx())
        .launch(result.kernel("saxpy").name())
        .grid((y.length + 255) / 256)
        .block(256)
        .run(Argument.of(y.length), Argument.of(a), Argument.buffer(x), Argument.buffer(y));
  }

  static Compilation compile(Target target) {
    List<Parameter> parameters =
        List.of(
            Parameter.of("n", I32),
            Parameter.of("a", F32),
            Parameter.of("x", F32.pointer()).noAlias().readOnly(),
            Parameter.of("y", F32.pointer()).noAlias());
    BuiltModule module = BuiltModule.build("demo", m -> m.kernel("saxpy", parameters, Saxpy::body));
    return PtxCompiler.of(target).with(Option.Optimization.FULL).compile(module);
  }

  static void body(FunctionBuilder k) {
    Operand i = k.globalIndex(Axis.X);
    k.ifThen(i.ge(k.parameter("n")), k::ret);
    Pointer y = k.pointer("y").at(i);
    y.store(k.parameter("a").mul(k.pointer("x").at(i).load()).add(y.load()));
  }
}
