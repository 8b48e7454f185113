package dev.jllc.ir;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.diag.SourceMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Inserts instructions at a point, giving each the current source and debug location. */
public class Builder {
  private final IrModule module;
  private @Nullable Block block;
  private @Nullable Instruction before;
  private int position = SourceMap.NOWHERE;
  private @Nullable MetadataNode debugLocation;

  public Builder(IrModule module) {
    this.module = module;
  }

  public final IrModule module() {
    return module;
  }

  public final Constants constants() {
    return module.constants();
  }

  public final Block block() {
    return before != null && before.isAttached() ? before.block() : requireNonNull(block);
  }

  /** The instruction that new ones go before; null at the end of a block. */
  public final @Nullable Instruction insertionPoint() {
    return before;
  }

  /** Inserts before {@code instruction} from now on, and takes its location. */
  public final Builder before(Instruction instruction) {
    block = instruction.block();
    before = instruction;
    return locatedAt(instruction);
  }

  /** Inserts after {@code instruction}, and after any phis, from now on, and takes its location. */
  public final Builder after(Instruction instruction) {
    block = instruction.block();
    before = instruction instanceof Phi ? block.firstNonPhi() : instruction.next();
    return locatedAt(instruction);
  }

  public final Builder atEnd(Block target) {
    block = target;
    before = null;
    return this;
  }

  public final Builder locatedAt(Instruction instruction) {
    return locatedAt(instruction.position(), instruction.debugLocation());
  }

  public final Builder locatedAt(int sourcePosition, @Nullable MetadataNode location) {
    position = sourcePosition;
    debugLocation = location;
    return this;
  }

  public final <T extends Instruction> T insert(T instruction) {
    instruction.setPosition(position);
    instruction.setDebugLocation(debugLocation);
    return block().insertBefore(before, instruction);
  }

  /** An integer constant, or a vector of it. */
  public final Constant integer(Type type, long value) {
    return constants().splat(type, constants().integer(type.scalar(), value));
  }

  // The methods that return a Value may be overridden to fold.

  public Value binary(Opcode opcode, Value left, Value right, int flags) {
    return flagged(new Instruction(opcode, left.type(), left, right), flags);
  }

  public final Value binary(Opcode opcode, Value left, Value right) {
    return binary(opcode, left, right, 0);
  }

  public final Value binary(Opcode opcode, Value left, long right) {
    return binary(opcode, left, integer(left.type(), right), 0);
  }

  public Value negate(Value operand, int flags) {
    return flagged(new Instruction(Opcode.FNEG, operand.type(), operand), flags);
  }

  /** Gives {@code operand} itself where it has that type already. */
  public Value cast(Opcode opcode, Value operand, Type type) {
    return operand.type() == type ? operand : insert(new Instruction(opcode, type, operand));
  }

  /** Truncates or extends an integer. */
  public final Value resize(Value operand, Type type, boolean signed) {
    Opcode extend = signed ? Opcode.SEXT : Opcode.ZEXT;
    return cast(type.bits() < operand.type().bits() ? Opcode.TRUNC : extend, operand, type);
  }

  public Value compare(Predicate predicate, Value left, Value right) {
    return insert(
        new Compare(predicate, module.types().shapedLike(left.type(), Type.I1), left, right));
  }

  public final Value compare(Predicate predicate, Value left, long right) {
    return compare(predicate, left, integer(left.type(), right));
  }

  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    return insert(new Instruction(Opcode.SELECT, ifTrue.type(), condition, ifTrue, ifFalse));
  }

  /** {@code pointer} plus a number of bytes. */
  public Value offset(Value pointer, Value bytes, int flags) {
    return flagged(new ElementPointer(pointer.type(), Type.I8, pointer, bytes), flags);
  }

  public final Value offset(Value pointer, long bytes) {
    return bytes == 0
        ? pointer
        : offset(pointer, integer(module.layout().indexType(pointer.type()), bytes), 0);
  }

  public Value extractValue(Value aggregate, int index) {
    return insert(
        new Indexed(
            Opcode.EXTRACTVALUE, aggregate.type().member(index), new int[] {index}, aggregate));
  }

  public Value insertValue(Value aggregate, Value member, int index) {
    return insert(
        new Indexed(Opcode.INSERTVALUE, aggregate.type(), new int[] {index}, aggregate, member));
  }

  public Value extractElement(Value vector, int lane) {
    return insert(
        new Instruction(
            Opcode.EXTRACTELEMENT, vector.type().element(), vector, constants().i32(lane)));
  }

  public Value insertElement(Value vector, Value element, int lane) {
    return insert(
        new Instruction(
            Opcode.INSERTELEMENT, vector.type(), vector, element, constants().i32(lane)));
  }

  public final Alloca alloca(Type type, long alignment) {
    return insert(new Alloca(Type.PTR, type, constants().i32(1), alignment));
  }

  public final MemoryAccess load(Type type, Value pointer, long alignment) {
    return insert(new MemoryAccess(Opcode.LOAD, type, alignment, pointer));
  }

  public final MemoryAccess store(Value value, Value pointer, long alignment) {
    return insert(new MemoryAccess(Opcode.STORE, Type.VOID, alignment, value, pointer));
  }

  public final Phi phi(Type type) {
    return insert(new Phi(type));
  }

  public final Call call(Function callee, Value... arguments) {
    Value[] operands = Arrays.copyOf(arguments, arguments.length + 1, Value[].class);
    operands[arguments.length] = callee;
    return insert(new Call(callee.valueType(), operands));
  }

  /** Calls a function by name, declaring it with the arguments' types if need be. */
  public final Call call(String name, Type result, Value... arguments) {
    Type[] parameters = new Type[arguments.length];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = arguments[i].type();
    }
    return call(
        module.declare(name, module.types().function(result, parameters, false)), arguments);
  }

  /** Calls an intrinsic that is overloaded on, and returns, its first argument's type. */
  public final Call call(Intrinsic intrinsic, Value... arguments) {
    return call(intrinsic.nameFor(arguments[0].type()), arguments[0].type(), arguments);
  }

  /** Calls {@code llvm.memcpy}. The caller states the alignments, as attributes. */
  public final Call memcpy(Value target, Value source, Value size, Value isVolatile) {
    return call(
        Intrinsic.MEMCPY.nameFor(target.type(), source.type(), size.type()),
        Type.VOID,
        target,
        source,
        size,
        isVolatile);
  }

  public final Terminator jump(Block target) {
    return insert(new Terminator(Opcode.BR, target));
  }

  public final Terminator branch(Value condition, Block ifTrue, Block ifFalse) {
    return insert(new Terminator(Opcode.BR, condition, ifTrue, ifFalse));
  }

  public final Terminator ret(Value... result) {
    return insert(new Terminator(Opcode.RET, result));
  }

  public final Terminator unreachable() {
    return insert(new Terminator(Opcode.UNREACHABLE));
  }

  private Instruction flagged(Instruction instruction, int flags) {
    instruction.setFlags(flags);
    return insert(instruction);
  }
}
