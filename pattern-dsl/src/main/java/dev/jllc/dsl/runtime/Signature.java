package dev.jllc.dsl.runtime;

import dev.jllc.ir.Call;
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
