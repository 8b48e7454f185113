package dev.jllc.examples.tensor;

import static dev.jllc.DataType.F32;
import static dev.jllc.DataType.I32;

import dev.jllc.Axis;
import dev.jllc.BuiltModule;
import dev.jllc.FastMath;
import dev.jllc.FunctionBuilder;
import dev.jllc.MathFunction;
import dev.jllc.Operand;
import dev.jllc.Parameter;
import dev.jllc.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Fuses a whole expression into one kernel, which keeps no intermediate matrix. Each block works on
 * one row: it first reduces the row for each softmax, and then computes the elements.
 */
final class FusedKernel {
  static final String NAME = "fused";
  static final int THREADS = 64;
  private static final int WARP = 32;

  private final FunctionBuilder k;
  private final Pointer warpResults;
  private final Operand thread;
  private final Operand rowStart;

  private FusedKernel(FunctionBuilder k, Pointer warpResults) {
    this.k = k;
    this.warpResults = warpResults;
    k.requireBlockSize(THREADS, 1, 1);
    k.fastMath(FastMath.CONTRACT);
    thread = k.threadIndex(Axis.X);
    rowStart = k.blockIndex(Axis.X).mul(k.parameter("columns"));
  }

  /** The kernel takes the number of columns, the output, and then the inputs. */
  static BuiltModule build(Tensor expression, int inputs) {
    List<Parameter> parameters = new ArrayList<>();
    parameters.add(Parameter.of("columns", I32));
    parameters.add(Parameter.of("out", F32.pointer()).noAlias());
    for (int i = 0; i < inputs; i++) {
      parameters.add(Parameter.of("in" + i, F32.pointer()).noAlias().readOnly());
    }
    return BuiltModule.build(
        "tensors",
        m -> {
          Pointer warpResults = m.sharedArray("warpResults", F32, THREADS / WARP);
          m.kernel(NAME, parameters, k -> new FusedKernel(k, warpResults).write(expression));
        });
  }

  private void write(Tensor expression) {
    UnaryOperator<Operand> element = prepare(expression);
    forEachColumn(at -> k.pointer("out").at(at).store(element.apply(at)));
  }

  /** Emits what the row needs once, and returns what emits the element at an index. */
  private UnaryOperator<Operand> prepare(Tensor tensor) {
    if (tensor instanceof Tensor.Input input) {
      return at -> k.pointer("in" + input.position()).at(at).load();
    } else if (tensor instanceof Tensor.Constant constant) {
      return at -> k.constant(F32, constant.value());
    } else if (tensor instanceof Tensor.Apply apply) {
      UnaryOperator<Operand> operand = prepare(apply.operand());
      return at -> k.math(apply.function(), operand.apply(at));
    } else if (tensor instanceof Tensor.Combine combine) {
      UnaryOperator<Operand> left = prepare(combine.left());
      UnaryOperator<Operand> right = prepare(combine.right());
      return at -> combine.operator().apply(left.apply(at), right.apply(at));
    }
    UnaryOperator<Operand> score = prepare(((Tensor.Softmax) tensor).operand());
    Operand largest = reduceRow(score, Float.NEGATIVE_INFINITY, Operand::max);
    UnaryOperator<Operand> weight = at -> k.math(MathFunction.EXP, score.apply(at).sub(largest));
    Operand total = reduceRow(weight, 0, Operand::add);
    return at -> weight.apply(at).div(total);
  }

  /** Gives every thread the result: first within each thread, then each warp, then the block. */
  private Operand reduceRow(
      UnaryOperator<Operand> element, float identity, BinaryOperator<Operand> operator) {
    Pointer own = k.variable(k.constant(F32, identity));
    forEachColumn(at -> own.store(operator.apply(own.load(), element.apply(at))));
    for (int distance = WARP / 2; distance > 0; distance /= 2) {
      own.store(operator.apply(own.load(), fromLaneAcross(own.load(), distance)));
    }
    k.ifThen(thread.rem(WARP).eq(0), () -> warpResults.at(thread.div(WARP)).store(own.load()));
    k.barrier();
    Operand result = warpResults.load();
    for (int warp = 1; warp < THREADS / WARP; warp++) {
      result = operator.apply(result, warpResults.at(warp).load());
    }
    k.barrier(); // The next reduction writes the same array.
    return result;
  }

  private Operand fromLaneAcross(Operand value, int distance) {
    Operand allLanes = k.constant(I32, -1);
    Operand lastLane = k.constant(I32, WARP - 1);
    return k.intrinsic(
        "llvm.nvvm.shfl.sync.bfly.f32", F32, allLanes, value, k.constant(I32, distance), lastLane);
  }

  private void forEachColumn(Consumer<Operand> code) {
    k.forRange(
        thread,
        k.parameter("columns"),
        k.constant(I32, THREADS),
        column -> code.accept(rowStart.add(column)));
  }
}
