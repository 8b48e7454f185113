package dev.jllc.isel;

import dev.jllc.isel.module.ModuleContext;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Template;

/** Templates for the instructions that Java code selects, whose opcode is one more operand. */
final class Shapes {
  static final Template VERBATIM = Template.of("$0");

  private static final Template[] OPERATIONS = {
    Template.of("$1 $0;"),
    Template.of("$1 $0, $2;"),
    Template.of("$1 $0, $2, $3;"),
    Template.of("$1 $0, $2, $3, $4;")
  };
  private static final Template[] LOADS = new Template[4];
  private static final Template[] STORES = new Template[4];
  private static final String[] VECTORS = {"", ".v2", ".v4", ".v8"};

  static {
    for (int i = 0; i < LOADS.length; i++) {
      int count = 1 << i;
      String suffixes = "$" + count + VECTORS[i] + "$" + (count + 1) + " ";
      String address = "[$" + (count + 2) + "]";
      LOADS[i] = Template.of("ld" + suffixes + list(count) + ", " + address + ";");
      STORES[i] = Template.of("st" + suffixes + address + ", " + list(count) + ";");
    }
  }

  private Shapes() {}

  /** The holes are the result, the opcode and {@code inputs} operands. */
  static Template operation(int inputs) {
    return OPERATIONS[inputs];
  }

  /** Emits {@code ld<modifiers>[.vN].<type>} into one, two, four or eight registers. */
  static void load(
      Selection out, String modifiers, String type, Operand address, Operand... results) {
    int log = Integer.numberOfTrailingZeros(results.length);
    out.emit(LOADS[log], results.length, access(out.module(), modifiers, type, address, results));
  }

  static void store(
      Selection out, String modifiers, String type, Operand address, Operand... values) {
    int log = Integer.numberOfTrailingZeros(values.length);
    out.emit(STORES[log], 0, access(out.module(), modifiers, type, address, values));
  }

  /** Such as {@code .b32}. */
  static String untyped(long bits) {
    return switch ((int) bits) {
      case 16 -> ".b16";
      case 32 -> ".b32";
      case 64 -> ".b64";
      default -> bits <= 8 ? ".b8" : ".b128";
    };
  }

  private static Operand[] access(
      ModuleContext module, String modifiers, String type, Operand address, Operand[] data) {
    Operand[] operands = new Operand[data.length + 3];
    for (int i = 0; i < data.length; i++) {
      operands[i] = data[i];
    }
    operands[data.length] = module.word(modifiers);
    operands[data.length + 1] = module.word(type);
    operands[data.length + 2] = address;
    return operands;
  }

  /** The first {@code count} holes, in braces where there are several. */
  private static String list(int count) {
    StringBuilder list = new StringBuilder("$0");
    for (int i = 1; i < count; i++) {
      list.append(", $").append(i);
    }
    return count == 1 ? list.toString() : "{" + list + "}";
  }
}
