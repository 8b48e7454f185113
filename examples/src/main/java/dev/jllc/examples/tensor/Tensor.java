package dev.jllc.examples.tensor;

import dev.jllc.MathFunction;
import dev.jllc.Operand;
import java.util.function.BinaryOperator;

/** An expression over matrices of one shape. */
public sealed interface Tensor {
  /** A matrix that the caller passes, by its position. */
  record Input(int position) implements Tensor {}

  /** The same number everywhere. */
  record Constant(float value) implements Tensor {}

  /** A function of each element. */
  record Apply(MathFunction function, Tensor operand) implements Tensor {}

  /** A function of each pair of elements. */
  record Combine(BinaryOperator<Operand> operator, Tensor left, Tensor right) implements Tensor {}

  /** The softmax of each row. */
  record Softmax(Tensor operand) implements Tensor {}

  default Tensor plus(Tensor other) {
    return new Combine(Operand::add, this, other);
  }

  default Tensor times(Tensor other) {
    return new Combine(Operand::mul, this, other);
  }

  default Tensor times(float factor) {
    return times(new Constant(factor));
  }

  default Tensor relu() {
    return new Combine(Operand::max, this, new Constant(0));
  }

  default Tensor tanh() {
    return new Apply(MathFunction.TANH, this);
  }

  default Tensor softmax() {
    return new Softmax(this);
  }
}
