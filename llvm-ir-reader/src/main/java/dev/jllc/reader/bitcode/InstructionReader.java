package dev.jllc.reader.bitcode;

import static dev.jllc.reader.bitcode.stream.Unreadable.require;

import dev.jllc.ir.Block;
import dev.jllc.ir.Compare;
import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.ElementPointer;
import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Phi;
import dev.jllc.ir.Predicate;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.reader.bitcode.stream.Fields;
import dev.jllc.reader.bitcode.stream.Unreadable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an instruction from its record. It checks only what it relies on; the verifier follows. */
final class InstructionReader {
  private static final int BINARY = 2;
  private static final int CAST = 3;
  private static final int EXTRACT_ELEMENT = 6;
  private static final int INSERT_ELEMENT = 7;
  private static final int SHUFFLE = 8;
  private static final int RETURN = 10;
  private static final int BRANCH = 11;
  private static final int SWITCH = 12;

  private static final int UNREACHABLE = 15;
  private static final int PHI = 16;
  private static final int ALLOCA = 19;
  private static final int LOAD = 20;
  private static final int VA_ARG = 23;
  private static final int EXTRACT_VALUE = 26;
  private static final int INSERT_VALUE = 27;
  private static final int COMPARE = 28;
  private static final int SELECT = 29;

  private static final int CALL = 34;
  private static final int FENCE = 36;
  private static final int UNTYPED_ATOMIC_UPDATE = 38;
  private static final int ATOMIC_LOAD = 41;
  private static final int GEP = 43;
  private static final int STORE = 44;
  private static final int ATOMIC_STORE = 45;
  private static final int COMPARE_EXCHANGE = 46;
  private static final int NEGATE = 56;

  private static final int FREEZE = 58;
  private static final int ATOMIC_UPDATE = 59;

  private static final int FIRST_INTEGER_PREDICATE = 32;
  private static final Predicate[] PREDICATES = Predicate.values();

  private final IrModule module;
  private final TypeTable types;
  private final ValueTable values;
  private final List<Block> blocks;
  private final MemoryReader memory;
  private final CallReader calls;

  InstructionReader(Tables tables, List<Block> blocks) {
    module = tables.module;
    types = tables.types;
    values = tables.values;
    this.blocks = blocks;
    memory = new MemoryReader(tables);
    calls = new CallReader(tables);
  }

  CallReader calls() {
    return calls;
  }

  Block block(Fields fields) {
    return blocks.get(Fields.index(fields.next(), blocks.size(), "block"));
  }

  /** Null for a record that the IR has no instruction for. */
  @Nullable Instruction read(Fields fields) {
    return switch (fields.code()) {
      case BINARY -> flagged(binary(fields), fields);
      case NEGATE -> flagged(unary(Opcode.FNEG, fields), fields);
      case FREEZE -> unary(Opcode.FREEZE, fields);
      case CAST -> flagged(cast(fields), fields);
      case COMPARE -> flagged(compare(fields), fields);
      case SELECT -> flagged(select(fields), fields);
      case PHI -> flagged(phi(fields), fields);
      case EXTRACT_ELEMENT, INSERT_ELEMENT -> lane(fields);
      case SHUFFLE -> shuffle(fields);
      case EXTRACT_VALUE, INSERT_VALUE -> member(fields);
      case GEP -> elementPointer(fields);
      case VA_ARG -> variadicArgument(fields);
      case CALL -> calls.call(fields);
      case ALLOCA -> memory.alloca(fields);
      case LOAD, ATOMIC_LOAD -> memory.load(fields, fields.code() == ATOMIC_LOAD);
      case STORE, ATOMIC_STORE -> memory.store(fields, fields.code() == ATOMIC_STORE);
      case ATOMIC_UPDATE, UNTYPED_ATOMIC_UPDATE ->
          memory.update(fields, fields.code() == ATOMIC_UPDATE);
      case COMPARE_EXCHANGE -> memory.compareExchange(fields);
      case FENCE -> memory.fence(fields);
      case RETURN -> new Terminator(Opcode.RET, values.typedOperands(fields).toArray(new Value[0]));
      case BRANCH -> branch(fields);
      case SWITCH -> choice(fields);
      case UNREACHABLE -> new Terminator(Opcode.UNREACHABLE);
      default -> null;
    };
  }

  private static Instruction flagged(Instruction instruction, Fields fields) {
    instruction.setFlags(Operators.flags(instruction.opcode(), fields.optional()));
    return instruction;
  }

  private Type nextType(Fields fields) {
    return types.data(fields.next());
  }

  private Instruction binary(Fields fields) {
    Value left = values.typedOperand(fields);
    Value right = values.operand(fields, left.type());
    return new Instruction(Operators.binary(fields, left.type()), left.type(), left, right);
  }

  private Instruction unary(Opcode opcode, Fields fields) {
    Value operand = values.typedOperand(fields);
    require(fields.optional() == 0, "a unary operator is unknown");
    return new Instruction(opcode, operand.type(), operand);
  }

  private Instruction cast(Fields fields) {
    Value operand = values.typedOperand(fields);
    Type type = nextType(fields);
    return new Instruction(Operators.cast(fields), type, operand);
  }

  private Instruction compare(Fields fields) {
    Value left = values.typedOperand(fields);
    Value right = values.operand(fields, left.type());
    long number = fields.next();
    int floatCount = Predicate.EQ.ordinal();
    int index =
        number < FIRST_INTEGER_PREDICATE
            ? Fields.index(number, floatCount, "predicate")
            : Fields.index(
                number - FIRST_INTEGER_PREDICATE + floatCount, PREDICATES.length, "predicate");
    return new Compare(
        PREDICATES[index], module.types().shapedLike(left.type(), Type.I1), left, right);
  }

  private Instruction select(Fields fields) {
    Value ifTrue = values.typedOperand(fields);
    Value ifFalse = values.operand(fields, ifTrue.type());
    return new Instruction(
        Opcode.SELECT, ifTrue.type(), values.typedOperand(fields), ifTrue, ifFalse);
  }

  private Instruction phi(Fields fields) {
    Phi phi = new Phi(nextType(fields));
    while (fields.remaining() >= 2) {
      phi.addIncoming(values.get(values.numberOf(fields.nextSigned()), phi.type()), block(fields));
    }
    return phi;
  }

  private Value vectorOperand(Fields fields) {
    Value vector = values.typedOperand(fields);
    require(vector.type().isVector(), "a vector instruction has a scalar operand");
    return vector;
  }

  private Instruction lane(Fields fields) {
    Value vector = vectorOperand(fields);
    Type type = vector.type();
    if (fields.code() == EXTRACT_ELEMENT) {
      return new Instruction(
          Opcode.EXTRACTELEMENT, type.element(), vector, values.typedOperand(fields));
    }
    Value element = values.operand(fields, type.element());
    return new Instruction(
        Opcode.INSERTELEMENT, type, vector, element, values.typedOperand(fields));
  }

  private Instruction shuffle(Fields fields) {
    Value first = vectorOperand(fields);
    Value second = values.operand(fields, first.type());
    Constant mask = values.constant(values.numberOf(fields.next()));
    require(
        mask.type().isVector() && mask.type().element() == Type.I32,
        "a mask is not a vector of i32");
    int[] lanes = new int[mask.type().lanes()];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] =
          module.constants().element(mask, i) instanceof ConstantInt lane
              ? (int) lane.signed()
              : Indexed.ANY_LANE;
    }
    Type type = module.types().vector(first.type().element(), lanes.length);
    return new Indexed(Opcode.SHUFFLEVECTOR, type, lanes, first, second);
  }

  private Instruction member(Fields fields) {
    Value aggregate = values.typedOperand(fields);
    Value inserted = fields.code() == INSERT_VALUE ? values.typedOperand(fields) : null;
    int[] path = new int[fields.remaining()];
    Type type = aggregate.type();
    for (int i = 0; i < path.length; i++) {
      int bound = type.isAggregate() ? (int) Math.min(type.length(), Integer.MAX_VALUE) : 0;
      path[i] = Fields.index(fields.next(), bound, "member");
      type = type.member(path[i]);
    }
    return inserted == null
        ? new Indexed(Opcode.EXTRACTVALUE, type, path, aggregate)
        : new Indexed(Opcode.INSERTVALUE, aggregate.type(), path, aggregate, inserted);
  }

  private Instruction elementPointer(Fields fields) {
    int flags = Operators.flags(Opcode.GETELEMENTPTR, fields.next());
    Type source = nextType(fields);
    Value[] operands = values.typedOperands(fields).toArray(new Value[0]);
    require(
        operands.length > 0 && operands[0].type().scalar().isPointer(), "an address has no base");
    Type type = ElementPointer.typeOf(operands, module.types());
    Instruction address = new ElementPointer(type, source, operands);
    address.setFlags(flags);
    return address;
  }

  private Instruction variadicArgument(Fields fields) {
    Value list = values.operand(fields, nextType(fields));
    return new Instruction(Opcode.VA_ARG, nextType(fields), list);
  }

  private Instruction branch(Fields fields) {
    Block first = block(fields);
    if (!fields.hasNext()) {
      return new Terminator(Opcode.BR, first);
    }
    Block second = block(fields);
    return new Terminator(Opcode.BR, values.operand(fields, Type.I1), first, second);
  }

  private Instruction choice(Fields fields) {
    Value chosenBy = values.operand(fields, nextType(fields));
    Terminator choice = new Terminator(Opcode.SWITCH, chosenBy, block(fields));
    while (fields.hasNext()) {
      if (!(values.get(fields.next()) instanceof ConstantInt value)) {
        throw Unreadable.damaged("a case is not an integer constant");
      }
      choice.addCase(value, block(fields));
    }
    return choice;
  }
}
