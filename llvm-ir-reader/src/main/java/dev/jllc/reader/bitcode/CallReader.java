package dev.jllc.reader.bitcode;

import static dev.jllc.reader.bitcode.stream.Unreadable.require;

import dev.jllc.ir.Call;
import dev.jllc.ir.Flags;
import dev.jllc.ir.MetadataOperand;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.reader.bitcode.stream.Fields;
import dev.jllc.reader.bitcode.stream.Unreadable;
import java.util.ArrayList;
import java.util.List;

/** Reads calls, and the operand bundles whose records come before theirs. */
final class CallReader {
  static final int BUNDLE = 55;

  // The second field of a call: the convention in bits 1 to 10, and these.
  private static final int TAIL = 1;
  private static final int MUST_TAIL = 1 << 14;
  private static final int HAS_SIGNATURE = 1 << 15;
  private static final int NO_TAIL = 1 << 16;
  private static final int HAS_FAST_MATH = 1 << 17;

  private final Tables tables;
  private final ValueTable values;
  private final List<Call.Bundle> bundles = new ArrayList<>();
  private final List<Value> bundleOperands = new ArrayList<>();

  CallReader(Tables tables) {
    this.tables = tables;
    values = tables.values;
  }

  void addBundle(Fields fields) {
    List<String> tags = tables.bundleTags;
    String tag = tags.get(Fields.index(fields.next(), tags.size(), "bundle tag"));
    List<Value> operands = values.typedOperands(fields);
    bundles.add(new Call.Bundle(tag, operands.size()));
    bundleOperands.addAll(operands);
  }

  Call call(Fields fields) {
    long attributes = fields.next();
    long markers = fields.next();
    int fastMath = (markers & HAS_FAST_MATH) == 0 ? 0 : Operators.flags(Opcode.CALL, fields.next());
    if ((markers & HAS_SIGNATURE) == 0) {
      throw Unreadable.unsupported("calls as LLVM wrote them before 3.7");
    }
    Call call = call(fields, attributes, markers >>> 1);
    call.setFlags(fastMath | tailFlag(markers));
    return call;
  }

  /** Reads from the signature on. The convention is in the low ten bits of its field. */
  Call call(Fields fields, long attributes, long convention) {
    long signatureNumber = fields.next();
    Type signature = tables.types.signature(signatureNumber);
    Value callee = values.typedOperand(fields);
    List<Value> operands = arguments(fields, signature);
    int argumentCount = operands.size();
    operands.addAll(bundleOperands);
    operands.add(callee);

    Call call = new Call(signature, operands.toArray(new Value[0]));
    call.setAttributes(tables.attributes.list(attributes, signatureNumber, argumentCount));
    call.setCallingConvention(
        AttributeWords.callingConvention(convention & AttributeWords.MAX_CONVENTION));
    call.setBundles(List.copyOf(bundles));
    bundles.clear();
    bundleOperands.clear();
    return call;
  }

  private List<Value> arguments(Fields fields, Type signature) {
    List<Value> arguments = new ArrayList<>(fields.remaining() + 1);
    for (int i = 0; i < signature.parameterCount(); i++) {
      Type type = signature.parameter(i);
      arguments.add(
          type == Type.METADATA
              ? new MetadataOperand(tables.metadata.defined(values.numberOf(fields.next())))
              : values.operand(fields, type));
    }
    arguments.addAll(values.typedOperands(fields));
    require(
        signature.isVariadic() || arguments.size() == signature.parameterCount(),
        "a call has too many arguments");
    return arguments;
  }

  private static int tailFlag(long markers) {
    if ((markers & MUST_TAIL) != 0) {
      return Flags.MUSTTAIL;
    }
    if ((markers & NO_TAIL) != 0) {
      return Flags.NOTAIL;
    }
    return (markers & TAIL) != 0 ? Flags.TAIL : 0;
  }
}
