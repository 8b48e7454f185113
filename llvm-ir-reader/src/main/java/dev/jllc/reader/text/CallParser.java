package dev.jllc.reader.text;

import dev.jllc.ir.AttributeList;
import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Call;
import dev.jllc.ir.Function;
import dev.jllc.ir.InlineAsm;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.MetadataOperand;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.reader.upgrade.Upgrader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses what follows {@code call} and its fast-math flags. */
final class CallParser {
  private static final Value[] NO_VALUES = {};

  private final Lexer lexer;
  private final TypeParser types;
  private final ValueParser values;
  private final AttributeParser attributes;
  private final MetadataParser metadata;
  private final IrModule module;
  private final Upgrader upgrader;
  private final List<Value> operands = new ArrayList<>();
  private final List<AttributeSet> parameterAttributes = new ArrayList<>();
  private final int programSpace;

  CallParser(Parsers parsers) {
    lexer = parsers.lexer;
    types = parsers.types;
    values = parsers.values;
    attributes = parsers.attributes;
    metadata = parsers.metadata;
    module = parsers.module;
    upgrader = parsers.upgrader;
    programSpace = module.declaredAddressSpace("P");
  }

  Call call() {
    String convention = attributes.callingConvention();
    AttributeSet result = attributes.set();
    int space = types.addressSpace(programSpace);
    int typeStart = lexer.start;
    Type written = types.any();
    Type pointee = types.pointee();

    int calleeStart = lexer.start;
    Symbol name = lexer.symbol;
    Value callee = callee(space);
    arguments();
    Type type = written;
    if (pointee != null && isOldSignature(pointee, callee)) {
      type = pointee;
    } else if (written.kind() != Type.Kind.FUNCTION) {
      types.checkResult(written, typeStart);
      type = signatureOfArguments(written, callee);
    }
    checkArguments(type, calleeStart);
    AttributeSet function = attributes.withKnownGroups();
    List<Call.Bundle> bundles = lexer.accept(Token.LEFT_BRACKET) ? bundles() : List.of();
    operands.add(callee != null ? callee : upgrader.declareIntrinsic(name.text, type, calleeStart));

    Call call = new Call(type, operands.toArray(NO_VALUES));
    call.setCallingConvention(convention);
    call.setBundles(bundles);
    if (!function.isEmpty() || !result.isEmpty() || !parameterAttributes.isEmpty()) {
      call.setAttributes(new AttributeList(function, result, List.copyOf(parameterAttributes)));
    }
    return call;
  }

  /** Null for an intrinsic that has no declaration, whose type the arguments will tell. */
  private @Nullable Value callee(int space) {
    if (lexer.accept("asm")) {
      return inlineAsm();
    }
    if (lexer.token == Token.GLOBAL
        && lexer.symbol.global == null
        && lexer.symbol.text.startsWith("llvm.")) {
      lexer.next();
      return null;
    }
    return values.value(module.types().pointer(space));
  }

  private InlineAsm inlineAsm() {
    int flags = lexer.accept("sideeffect") ? InlineAsm.SIDE_EFFECT : 0;
    flags |= lexer.accept("alignstack") ? InlineAsm.ALIGN_STACK : 0;
    flags |= lexer.accept("inteldialect") ? InlineAsm.INTEL_DIALECT : 0;
    flags |= lexer.accept("unwind") ? InlineAsm.UNWIND : 0;
    String text = lexer.takeString();
    lexer.expect(Token.COMMA);
    return new InlineAsm(text, lexer.takeString(), flags);
  }

  private void arguments() {
    operands.clear();
    parameterAttributes.clear();
    lexer.expect(Token.LEFT_PAREN);
    while (lexer.hasItem(operands.size(), Token.RIGHT_PAREN) && !types.acceptEllipsis()) {
      Type type = types.firstClass();
      AttributeSet set = lexer.at("distinct") ? AttributeSet.EMPTY : attributes.set();
      if (!set.isEmpty()) {
        while (parameterAttributes.size() < operands.size()) {
          parameterAttributes.add(AttributeSet.EMPTY);
        }
        parameterAttributes.add(set);
      }
      if (type == Type.LABEL) {
        throw lexer.error("a label cannot be passed to a function");
      }
      operands.add(
          type == Type.METADATA ? new MetadataOperand(metadata.argument()) : values.value(type));
    }
  }

  /** Before LLVM 3.7 a call spelt the type of the pointer to its callee. */
  private static boolean isOldSignature(Type pointee, @Nullable Value callee) {
    return callee instanceof Function function && function.valueType() == pointee;
  }

  private Type signatureOfArguments(Type result, @Nullable Value callee) {
    Type declared = callee instanceof Function function ? function.valueType() : null;
    if (declared != null && declared.returnType() == result && takesTheArguments(declared)) {
      return declared;
    }
    Type[] parameters = new Type[operands.size()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = operands.get(i).type();
    }
    return module.types().function(result, parameters, false);
  }

  private boolean takesTheArguments(Type signature) {
    int count = operands.size();
    boolean same = !signature.isVariadic() && signature.parameterCount() == count;
    for (int i = 0; same && i < count; i++) {
      same = signature.parameter(i) == operands.get(i).type();
    }
    return same;
  }

  private void checkArguments(Type type, int offset) {
    int wanted = type.parameterCount();
    if (operands.size() < wanted || (operands.size() > wanted && !type.isVariadic())) {
      throw lexer.errorAt(
          offset, type + " takes " + wanted + " arguments, but the call has " + operands.size());
    }
    for (int i = 0; i < wanted; i++) {
      Type given = operands.get(i).type();
      if (given != type.parameter(i)) {
        throw lexer.errorAt(
            offset,
            "argument "
                + (i + 1)
                + " has type "
                + given
                + ", but "
                + type.parameter(i)
                + " is expected");
      }
    }
  }

  private List<Call.Bundle> bundles() {
    List<Call.Bundle> bundles = new ArrayList<>();
    while (lexer.hasItem(bundles.size(), Token.RIGHT_BRACKET)) {
      String tag = lexer.takeString();
      lexer.expect(Token.LEFT_PAREN);
      int size = 0;
      for (; lexer.hasItem(size, Token.RIGHT_PAREN); size++) {
        operands.add(
            lexer.accept("metadata") ? new MetadataOperand(metadata.argument()) : values.typed());
      }
      bundles.add(new Call.Bundle(tag, size));
    }
    return bundles;
  }
}
