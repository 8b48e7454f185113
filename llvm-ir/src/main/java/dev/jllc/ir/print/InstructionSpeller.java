package dev.jllc.ir.print;

import dev.jllc.ir.Alloca;
import dev.jllc.ir.Call;
import dev.jllc.ir.Compare;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.ElementPointer;
import dev.jllc.ir.Flags;
import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.MemoryAccess;
import dev.jllc.ir.MetadataOperand;
import dev.jllc.ir.Names;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Ordering;
import dev.jllc.ir.Phi;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spells one instruction. */
final class InstructionSpeller {
  private final ValueSpeller values;
  private final MetadataSpeller metadata;
  private final AttributeSpeller attributes;

  InstructionSpeller(ValueSpeller values, MetadataSpeller metadata, AttributeSpeller attributes) {
    this.values = values;
    this.metadata = metadata;
    this.attributes = attributes;
  }

  String spell(Instruction instruction) {
    if (instruction instanceof DebugRecord debugRecord) {
      return debugRecord(debugRecord);
    }
    Words line =
        new Words()
            .addIf(instruction.type() != Type.VOID, values.spell(instruction) + " =")
            .addIf(instruction.has(Flags.TAIL) && !instruction.has(Flags.MUSTTAIL), "tail")
            .addIf(instruction.has(Flags.MUSTTAIL), "musttail")
            .addIf(instruction.has(Flags.NOTAIL), "notail")
            .add(instruction.opcode().keyword())
            .addIf(isAtomicLoadOrStore(instruction), "atomic")
            .add(FlagSpeller.spell(instruction.flags()));
    addOperands(line, instruction);
    if (instruction.debugLocation() != null) {
      line.addClause("!dbg " + metadata.spell(instruction.debugLocation()));
    }
    metadata.attachments(instruction.attachments()).forEach(line::addClause);
    return line.toString();
  }

  private static boolean isAtomicLoadOrStore(Instruction instruction) {
    return instruction instanceof MemoryAccess access
        && access.ordering() != Ordering.NOT_ATOMIC
        && (access.opcode() == Opcode.LOAD || access.opcode() == Opcode.STORE);
  }

  private void addOperands(Words line, Instruction instruction) {
    Type type = instruction.type();
    switch (instruction.opcode()) {
      case RET -> line.add(instruction.operandCount() == 0 ? "void" : typedOperands(instruction));
      case SWITCH -> addSwitch(line, (Terminator) instruction);
      case ICMP, FCMP ->
          line.add(((Compare) instruction).predicate().keyword()).add(operandPair(instruction));
      case LOAD, STORE, ATOMICRMW, CMPXCHG, FENCE -> addAccess(line, (MemoryAccess) instruction);
      case VA_ARG -> line.add(typedOperands(instruction)).addClause(type);
      case SHUFFLEVECTOR ->
          line.add(typedOperands(instruction)).addClause(mask((Indexed) instruction));
      case EXTRACTVALUE, INSERTVALUE -> addIndexed(line, (Indexed) instruction);
      case PART, UNPACK -> addIndexed(line, (Indexed) instruction).add("to").add(type);
      case JOIN, PACK -> line.add(typedOperands(instruction)).add("to").add(type);
      case ALLOCA -> addAlloca(line, (Alloca) instruction);
      case GETELEMENTPTR ->
          line.add(((ElementPointer) instruction).sourceType())
              .addClause(typedOperands(instruction));
      case PHI -> line.add(type).add(incoming((Phi) instruction));
      case CALL -> addCall(line, (Call) instruction);
      default -> {
        Opcode opcode = instruction.opcode();
        line.add(opcode.isBinary() ? operandPair(instruction) : typedOperands(instruction));
        line.addIf(opcode.isCast(), "to " + type);
      }
    }
  }

  private String operand(Value value) {
    return value instanceof MetadataOperand wrapper
        ? metadata.spell(wrapper.metadata())
        : values.spell(value);
  }

  private String operandPair(Instruction instruction) {
    return values.typed(instruction.operand(0)) + ", " + operand(instruction.operand(1));
  }

  private String typedOperands(Instruction instruction) {
    return typedOperands(instruction, 0, instruction.operandCount());
  }

  private String typedOperands(Instruction instruction, int start, int end) {
    return IntStream.range(start, end)
        .mapToObj(instruction::operand)
        .map(value -> value.type() + " " + operand(value))
        .collect(Collectors.joining(", "));
  }

  private void addSwitch(Words line, Terminator choice) {
    StringBuilder cases = new StringBuilder("[\n");
    for (int i = 2; i < choice.operandCount(); i += 2) {
      cases.append("    ").append(typedOperands(choice, i, i + 2)).append('\n');
    }
    line.add(typedOperands(choice, 0, 2)).add(cases.append("  ]"));
  }

  private void addAccess(Words line, MemoryAccess access) {
    line.addIf(access.opcode() == Opcode.LOAD, access.type() + ",")
        .addIf(access.opcode() == Opcode.ATOMICRMW, access.operation().keyword())
        .add(typedOperands(access));
    if (access.ordering() != Ordering.NOT_ATOMIC) {
      line.addIf(!access.scope().isEmpty(), "syncscope(" + Names.quote(access.scope()) + ")")
          .add(access.ordering().keyword())
          .addIf(access.opcode() == Opcode.CMPXCHG, access.failureOrdering().keyword());
    }
    line.addClause(access.alignment() == 0 ? "" : "align " + access.alignment());
  }

  private static String mask(Indexed shuffle) {
    String type = "<" + shuffle.indexCount() + " x i32> ";
    if (Arrays.stream(shuffle.indices()).allMatch(lane -> lane == 0)) {
      return type + "zeroinitializer";
    }
    return Arrays.stream(shuffle.indices())
        .mapToObj(lane -> lane == Indexed.ANY_LANE ? "i32 poison" : "i32 " + lane)
        .collect(Collectors.joining(", ", type + "<", ">"));
  }

  private Words addIndexed(Words line, Indexed instruction) {
    line.add(typedOperands(instruction));
    for (int index : instruction.indices()) {
      line.addClause(Integer.toUnsignedString(index));
    }
    return line;
  }

  private void addAlloca(Words line, Alloca alloca) {
    boolean single =
        alloca.operand(0) instanceof ConstantInt count && count.type() == Type.I32 && count.isOne();
    line.add(alloca.allocatedType())
        .addClause(single ? "" : typedOperands(alloca))
        .addClause("align " + alloca.alignment())
        .addClause(ValueSpeller.addressSpace(alloca.type()));
  }

  private String incoming(Phi phi) {
    return IntStream.range(0, phi.operandCount())
        .mapToObj(i -> "[ " + operand(phi.operand(i)) + ", " + operand(phi.incomingBlock(i)) + " ]")
        .collect(Collectors.joining(", "));
  }

  private void addCall(Words line, Call call) {
    line.add(call.callingConvention())
        .add(AttributeSpeller.inline(call.attributes().result()))
        .add(
            call.callee().type().isPointer() ? ValueSpeller.addressSpace(call.callee().type()) : "")
        .add(call.functionType().isVariadic() ? call.functionType() : call.type())
        .add(operand(call.callee()) + arguments(call))
        .add(attributes.group(call.attributes().function()))
        .add(bundles(call));
  }

  private String arguments(Call call) {
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < call.argumentCount(); i++) {
      arguments.add(
          new Words()
              .add(call.operand(i).type())
              .add(AttributeSpeller.inline(call.attributes().parameter(i)))
              .add(operand(call.operand(i)))
              .toString());
    }
    boolean forwardsVariadic = call.has(Flags.MUSTTAIL) && call.function().valueType().isVariadic();
    return (forwardsVariadic ? arguments.add("...") : arguments).toString();
  }

  private String bundles(Call call) {
    StringJoiner bundles = new StringJoiner(", ", "[ ", " ]").setEmptyValue("");
    int start = call.argumentCount();
    for (Call.Bundle bundle : call.bundles()) {
      int end = start + bundle.size();
      bundles.add(Names.quote(bundle.tag()) + "(" + typedOperands(call, start, end) + ")");
      start = end;
    }
    return bundles.toString();
  }

  private String debugRecord(DebugRecord debugRecord) {
    StringJoiner arguments = new StringJoiner(", ", "#dbg_" + debugRecord.kind() + "(", ")");
    for (int i = 0; i < debugRecord.argumentCount(); i++) {
      arguments.add(metadata.spell(debugRecord.argument(i)));
    }
    return arguments.add(metadata.spell(debugRecord.debugLocation())).toString();
  }
}
