package dev.jllc.reader.bitcode;

import static dev.jllc.reader.bitcode.stream.Unreadable.require;
import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Constant;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.reader.bitcode.stream.Fields;
import dev.jllc.reader.bitcode.stream.Unreadable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The values by number: the module's globals and constants, then the arguments, constants and
 * results of the body being read. Instructions count their operands back from their own number.
 */
final class ValueTable {
  private final TypeTable types;
  private final List<Value> values = new ArrayList<>();

  /** Stand-ins for results that are used before their record. */
  private final Map<Integer, Value> awaited = new HashMap<>();

  private int moduleLevelSize;

  ValueTable(TypeTable types) {
    this.types = types;
  }

  int size() {
    return values.size();
  }

  void endModuleLevel() {
    requireAllDefined();
    moduleLevelSize = values.size();
  }

  void beginBody() {
    values.subList(moduleLevelSize, values.size()).clear();
    awaited.clear();
  }

  void requireAllDefined() {
    require(awaited.isEmpty(), "a value is used but never defined");
  }

  void add(Value value) {
    Value standIn = awaited.isEmpty() ? null : awaited.remove(values.size());
    if (standIn != null) {
      require(standIn.type() == value.type(), "a value is used with the wrong type");
      standIn.replaceAllUsesWith(value);
    }
    values.add(value);
  }

  /** A value that has been defined. */
  Value get(long number) {
    return values.get(Fields.index(number, values.size(), "value"));
  }

  Constant constant(long number) {
    if (get(number) instanceof Constant constant) {
      return constant;
    }
    throw Unreadable.damaged("a constant is needed, but the value is computed");
  }

  /** A value that may be defined further on. */
  Value get(long number, Type type) {
    Value value = number < values.size() ? get(number) : standIn(number, type);
    require(value.type() == type, "a value is used with the wrong type");
    return value;
  }

  private Value standIn(long number, Type type) {
    int key = Fields.index(number, Integer.MAX_VALUE, "value");
    awaited.putIfAbsent(key, new Instruction(Opcode.FREEZE, TypeTable.requireFirstClass(type)));
    return requireNonNull(awaited.get(key));
  }

  /** The number that an operand field stands for. The difference wraps at 32 bits. */
  int numberOf(long field) {
    return values.size() - (int) field;
  }

  /** An operand whose type the instruction implies. */
  Value operand(Fields fields, Type type) {
    return get(numberOf(fields.next()), type);
  }

  /** An operand that is followed by its type if it is defined further on. */
  Value typedOperand(Fields fields) {
    int number = numberOf(fields.next());
    return number < values.size() ? get(number) : get(number, types.get(fields.next()));
  }

  /** Such operands up to the end of the record. */
  List<Value> typedOperands(Fields fields) {
    List<Value> operands = new ArrayList<>();
    while (fields.hasNext()) {
      operands.add(typedOperand(fields));
    }
    return operands;
  }
}
