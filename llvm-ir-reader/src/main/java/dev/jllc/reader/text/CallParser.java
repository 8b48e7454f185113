package dev.jllc.reader.text;

import static java.util.Objects.requireNonNull;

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
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses what follows {@code call} and its fast-math flags. */
final class CallParser {

  private final Lexer lexer;
  private final TypeParser types;
  private final ValueParser values;
  private final AttributeParser attributes;
  private final MetadataParser metadata;
  private final IrModule module;
  private final Upgrader upgrader;
  private final Repeats<InlineAsm> recentAsm;
  private final List<AttributeSet> parameterAttributes = new ArrayList<>();
  private final int programSpace;

  /** Those of the call that is being read. */
  private Value[] operands = new Value[16];

  private int count;

  // Neighbouring calls mostly agree in these.
  private @Nullable Type lastSignature;
  private AttributeList lastAttributes = AttributeList.EMPTY;

  CallParser(Parsers parsers) {
    lexer = parsers.lexer;
    types = parsers.types;
    values = parsers.values;
    attributes = parsers.attributes;
    metadata = parsers.metadata;
    module = parsers.module;
    upgrader = parsers.upgrader;
    recentAsm = new Repeats<>(lexer);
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
    Symbol name = lexer.token == Token.GLOBAL ? lexer.symbol() : null;
    Value callee = callee(name, space);
    arguments();
    Type type = pointee != null && isOldSignature(pointee, callee) ? pointee : written;
    if (type.kind() == Type.Kind.FUNCTION) {
      checkArguments(type, calleeStart);
    } else {
      types.checkResult(written, typeStart);
      type = signatureOfArguments(written, callee);
    }
    AttributeSet function = attributes.withKnownGroups();
    List<Call.Bundle> bundles = lexer.accept(Token.LEFT_BRACKET) ? bundles() : null;
    add(
        callee != null
            ? callee
            : upgrader.declareIntrinsic(requireNonNull(name).text, type, calleeStart));
    Value[] all = new Value[count];
    for (int i = 0; i < all.length; i++) {
      all[i] = operands[i];
    }
    Call call = new Call(type, all);
    call.setCallingConvention(convention);
    call.setAttributes(attributeList(function, result));
    if (bundles != null) {
      call.setBundles(bundles);
    }
    return call;
  }

  private AttributeList attributeList(AttributeSet function, AttributeSet result) {
    if (!parameterAttributes.isEmpty()) {
      return new AttributeList(function, result, List.copyOf(parameterAttributes));
    }
    if (function != lastAttributes.function() || result != lastAttributes.result()) {
      lastAttributes = new AttributeList(function, result, List.of());
    }
    return lastAttributes;
  }

  private void add(Value operand) {
    if (count == operands.length) {
      operands = Arrays.copyOf(operands, 2 * count);
    }
    operands[count++] = operand;
  }

  /** Null for an intrinsic that has no declaration, whose type the arguments will tell. */
  private @Nullable Value callee(@Nullable Symbol name, int space) {
    if (lexer.accept(Keyword.ASM)) {
      int start = lexer.start;
      InlineAsm known = recentAsm.take();
      return known != null ? known : recentAsm.remember(inlineAsm(), start);
    }
    Type pointer = module.types().pointer(space);
    if (name != null
        && (name.global != null ? name.global.type() == pointer : name.text.startsWith("llvm."))) {
      lexer.next();
      return name.global;
    }
    return values.value(pointer);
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
    count = 0;
    parameterAttributes.clear();
    lexer.expect(Token.LEFT_PAREN);
    while (lexer.hasItem(count, Token.RIGHT_PAREN) && !types.acceptEllipsis()) {
      Type type = types.firstClass();
      if (attributes.atAttribute() && lexer.keyword() != Keyword.DISTINCT) {
        argumentAttributes();
      }
      if (type == Type.LABEL) {
        throw lexer.error("a label cannot be passed to a function");
      }
      add(type == Type.METADATA ? new MetadataOperand(metadata.argument()) : values.value(type));
    }
  }

  private void argumentAttributes() {
    while (parameterAttributes.size() < count) {
      parameterAttributes.add(AttributeSet.EMPTY);
    }
    parameterAttributes.add(attributes.set());
  }

  /** Before LLVM 3.7 a call spelt the type of the pointer to its callee. */
  private static boolean isOldSignature(Type pointee, @Nullable Value callee) {
    return callee instanceof Function function && function.valueType() == pointee;
  }

  private Type signatureOfArguments(Type result, @Nullable Value callee) {
    Type likely = callee instanceof Function function ? function.valueType() : lastSignature;
    return likely != null && likely.returnType() == result && takesTheArguments(likely)
        ? likely
        : newSignature(result);
  }

  private Type newSignature(Type result) {
    Type[] parameters = new Type[count];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = operands[i].type();
    }
    lastSignature = module.types().function(result, parameters, false);
    return lastSignature;
  }

  private boolean takesTheArguments(Type signature) {

    boolean same = !signature.isVariadic() && signature.parameterCount() == count;
    for (int i = 0; same && i < count; i++) {
      same = signature.parameter(i) == operands[i].type();
    }
    return same;
  }

  private void checkArguments(Type type, int offset) {
    int wanted = type.parameterCount();
    if (count < wanted || (count > wanted && !type.isVariadic())) {
      throw lexer.errorAt(
          offset, type + " takes " + wanted + " arguments, but the call has " + count);
    }
    for (int i = 0; i < wanted; i++) {
      Type given = operands[i].type();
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
        add(lexer.accept("metadata") ? new MetadataOperand(metadata.argument()) : values.typed());
      }
      bundles.add(new Call.Bundle(tag, size));
    }
    return bundles;
  }
}
