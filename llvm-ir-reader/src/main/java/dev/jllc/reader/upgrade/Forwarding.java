package dev.jllc.reader.upgrade;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Attribute;
import dev.jllc.ir.AttributeList;
import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.Constant;
import dev.jllc.ir.Constants;
import dev.jllc.ir.Function;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Predicate;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls another intrinsic, with arguments that are picked from the old call or are constants.
 * Arguments and the result are converted where the two signatures differ.
 */
final class Forwarding implements Rewrite {
  /** A constant, or else the old call's argument at {@code index}. */
  private record Source(int index, Type type, @Nullable Constant constant) {}

  /** The argument at {@code index} aligns those in the range from {@code from} up to {@code to}. */
  private record Alignment(int index, int from, int to, long otherwise) {}

  private final Declaration old;
  private final List<Source> sources = new ArrayList<>();
  private final String name;
  private Type result;
  private int addedFlags;
  private boolean bare;
  private @Nullable Alignment alignment;
  private @Nullable Function target;
  private Type targetType;

  /** So far with the old result and no arguments. */
  Forwarding(Declaration old, String name) {
    this.old = old;
    this.name = name;
    this.result = old.result();
    this.targetType = old.type();
  }

  /** Passes on all the old arguments as they are. */
  Forwarding all() {
    return allFrom(0);
  }

  Forwarding allFrom(int first) {
    for (int i = first; i < old.arity(); i++) {
      argument(i);
    }
    return this;
  }

  Forwarding argument(int index) {
    return argument(index, old.parameter(index));
  }

  Forwarding argument(int index, Type type) {
    sources.add(new Source(index, type, null));
    return this;
  }

  Forwarding constant(Type type, long value) {
    Constants constants = old.module().constants();
    Constant constant = value == 0 ? constants.zero(type) : constants.integer(type, value);
    sources.add(new Source(-1, type, constant));
    return this;
  }

  Forwarding returning(Type type) {
    result = type;
    return this;
  }

  /** Takes no name, flags, attributes or metadata from the old call, where LLVM takes none. */
  Forwarding bare() {
    bare = true;
    return this;
  }

  Forwarding withFlags(int flags) {
    addedFlags = flags;
    return this;
  }

  /**
   * Passes on all the old arguments but the alignment at {@code index}, which becomes an attribute
   * of {@code addresses} arguments, the first at {@code firstAddress}. Where it is 0, {@code
   * otherwise} applies, unless that is 0 too.
   */
  Forwarding allButAlignment(int index, int firstAddress, int addresses, long otherwise) {
    alignment = new Alignment(index, firstAddress, firstAddress + addresses, otherwise);
    for (int i = 0; i < index; i++) {
      argument(i);
    }
    return allFrom(index + 1);
  }

  @Override
  public void declareIn(IrModule module, int position) {
    Type[] parameters = new Type[sources.size()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = sources.get(i).type();
    }
    targetType = module.types().function(result, parameters, false);
    target =
        new Declaration(module, Mangling.currentName(name, targetType), targetType, position)
            .function();
  }

  @Override
  public Value apply(Call call, Builder builder) {
    Value[] operands = new Value[sources.size() + 1];
    List<AttributeSet> attributes = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Source source = sources.get(i);
      Value given = source.constant() != null ? source.constant() : call.operand(source.index());
      operands[i] = convert(given, source.type(), builder);
      boolean passedOn = source.constant() == null && operands[i] == given;
      attributes.add(passedOn ? attributesOf(call, source.index()) : AttributeSet.EMPTY);
    }
    operands[sources.size()] = requireNonNull(target);
    Call forwarded = builder.insert(new Call(targetType, operands));
    forwarded.setFlags(addedFlags);
    Value replacement = convert(forwarded, call.type(), builder);
    if (!bare) {
      inherit(forwarded, call, attributes);
      replacement.setName(call.name());
    }
    return replacement;
  }

  private static void inherit(Call heir, Call call, List<AttributeSet> parameters) {
    AttributeList attributes =
        new AttributeList(call.attributes().function(), AttributeSet.EMPTY, parameters);
    if (heir.type() == call.type()) {
      attributes = attributes.withResult(call.attributes().result());
      heir.setFlags(heir.flags() | call.flags());
      heir.setAttachments(call.attachments());
    }
    heir.setAttributes(attributes);
  }

  private AttributeSet attributesOf(Call call, int index) {
    AttributeSet attributes = call.attributes().parameter(index);
    if (alignment == null || index < alignment.from() || index >= alignment.to()) {
      return attributes;
    }
    long bytes = Expansions.alignment(call, alignment.index(), alignment.otherwise());
    return bytes == 0 ? attributes : attributes.with(Attribute.number("align", bytes));
  }

  private static Value convert(Value value, Type type, Builder builder) {
    if (value.type() == type) {
      return value;
    }
    if (type == Type.I1) {
      return builder.compare(Predicate.NE, value, 0);
    }
    if (type.isInteger() && value.type().isInteger()) {
      return builder.resize(value, type, false);
    }
    return builder.cast(type.isPointer() ? Opcode.ADDRSPACECAST : Opcode.BITCAST, value, type);
  }
}
