package dev.jllc.dsl.runtime;

import dev.jllc.ir.Call;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Type;

/**
 * The types and constants that a rule wants of the instruction that it selects.
 *
 * @param text the types as LLVM spells a function's, with the operands' names
 * @param results a {@link TypeCode}, or several for the members of a struct
 */
public record Signature(String text, int[] results, Parameter[] parameters) {
  static Signature read(Fields fields) {
    String text = fields.text();
    int[] results = new int[fields.number()];
    for (int i = 0; i < results.length; i++) {
      results[i] = fields.number();
    }
    Parameter[] parameters = new Parameter[fields.number()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = Parameter.read(fields);
    }
    return new Signature(text, results, parameters);
  }

  void write(Fields.Writer fields) {
    fields.add(text).add(results.length);
    for (int result : results) {
      fields.add(result);
    }
    fields.add(parameters.length);
    for (Parameter parameter : parameters) {
      parameter.write(fields);
    }
  }

  /** The {@link Parameter#origin} of that operand, if there is one. */
  int origin(int operand) {
    return operand < parameters.length ? parameters[operand].origin() : Keys.ANYTHING;
  }

  boolean needsConstants() {
    for (Parameter parameter : parameters) {
      if (parameter.needsConstant()) {
        return true;
      }
    }
    return false;
  }

  int fingerprint() {
    return fingerprint(results[0], parameters.length == 0 ? 0 : parameters[0].type());
  }

  /** A hash of the codes of the result and of the first operand, or of 0 where there is none. */
  static int fingerprint(int result, int firstOperand) {
    return 8191 * result + firstOperand;
  }

  /** Whether the call of a target's intrinsic has these types. */
  boolean typesFit(Call call) {
    Type result = call.type();
    boolean struct = results.length > 1;
    if (call.argumentCount() != parameters.length
        || (struct && (!result.isStruct() || result.length() != results.length))) {
      return false;
    }
    for (int i = 0; i < results.length; i++) {
      if (!TypeCode.admits(results[i], struct ? result.member(i) : result)) {
        return false;
      }
    }
    for (int i = 0; i < parameters.length; i++) {
      if (!TypeCode.admits(parameters[i].type(), call.operand(i).type())) {
        return false;
      }
    }
    return true;
  }

  /** Whether an ordinary instruction with this fingerprint and that result has these types. */
  boolean registersFit(Instruction instruction, int result, DataLayout layout) {
    if (result != results[0] || Match.arity(instruction) != parameters.length) {
      return false;
    }
    // The fingerprint and the result together fix the first operand's type.
    for (int i = 1; i < parameters.length; i++) {
      if (parameters[i].type() != TypeCode.inRegister(instruction.operand(i).type(), layout)) {
        return false;
      }
    }
    return true;
  }

  /** The first operand that is not a constant that it must be, or -1. */
  int firstIllegalConstant(Instruction instruction) {
    for (int i = 0; i < parameters.length; i++) {
      if (!parameters[i].admits(instruction.operand(i))) {
        return i;
      }
    }
    return -1;
  }
}
