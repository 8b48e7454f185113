package dev.jllc.isel;

import dev.jllc.ir.Call;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.InlineAsm;
import dev.jllc.ir.Names;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ir.diag.InputError;
import dev.jllc.isel.module.Literals;
import dev.jllc.ptx.Part;
import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Selects one inline asm call: binds each constraint to an operand of the asm's template. */
final class InlineAssembly {
  private final Selection selection;
  private final Packing packing;
  private final Call call;
  private final InlineAsm asm;
  private final List<String> constraints;
  private final Operand[] operands;

  InlineAssembly(Selection selection, Call call, InlineAsm asm) {
    this.selection = selection;
    this.packing = selection.packing();
    this.call = call;
    this.asm = asm;
    constraints = constraintsOf(asm, selection.module().asmConstraints());
    operands = new Operand[constraints.size() + 1];
  }

  /** The constraints that bind an operand, which clobbers do not. */
  private static List<String> constraintsOf(InlineAsm asm, Map<String, List<String>> known) {
    List<String> constraints = known.get(asm.constraints());
    if (constraints == null) {
      constraints = new ArrayList<>();
      for (String constraint : asm.constraints().split(",", -1)) {
        if (!constraint.isEmpty() && constraint.charAt(0) != '~') {
          constraints.add(constraint);
        }
      }
      known.put(asm.constraints(), constraints);
    }
    return constraints;
  }

  void select() {
    int outputs = 0;
    while (outputs < constraints.size() && isOutput(constraints.get(outputs))) {
      outputs++;
    }
    // The verifier has matched the constraints with the call, so only their order can be amiss.
    if (constraints.size() - outputs != call.argumentCount()) {
      throw InputError.at(
          call, "the outputs of inline asm in registers must precede those in memory");
    }
    for (int i = 0, part = 0; i < outputs; part += partsOfOutput(i++).length) {
      RegisterClass wanted = registerClass(constraints.get(i), outputType(i));
      operands[i] = isDirect(i, wanted) ? selection.result(part) : selection.temporary(wanted);
    }
    bindInputs(outputs);
    operands[constraints.size()] = new Operand.Immediate(selection.module().nextAsmNumber());
    Template template = template();
    selection.emit(
        template,
        outputs,
        template.operandCount() > operands.length ? withNegations(template) : operands);
    for (int i = 0, part = 0; i < outputs; part += partsOfOutput(i++).length) {
      convertOutput(i, part);
    }
  }

  private Operand[] withNegations(Template template) {
    Operand[] all = Arrays.copyOf(operands, template.operandCount());
    for (int i = 0; operands.length + i < all.length; i++) {
      if (!(operands[i] instanceof Operand.Immediate) && asm.text().contains("{" + i + ":n}")) {
        throw InputError.at(call, "the modifier n needs an integer constant");
      }
      all[operands.length + i] =
          operands[i] instanceof Operand.Immediate number
              ? new Operand.Immediate(-number.value())
              : Operand.Text.EMPTY;
    }
    return all;
  }

  private static boolean isOutput(String constraint) {
    return constraint.charAt(0) == '=' && constraint.indexOf('*') < 0;
  }

  private Type outputType(int index) {
    return call.type().isStruct() ? call.type().member(index) : call.type();
  }

  private Part[] partsOfOutput(int index) {
    return selection.module().parts().of(outputType(index));
  }

  private boolean isDirect(int output, RegisterClass wanted) {
    Part[] parts = partsOfOutput(output);
    return parts.length == 1 && selection.classOf(parts[0].type()) == wanted;
  }

  private void convertOutput(int output, int firstPart) {
    Register written = (Register) operands[output];
    if (!isDirect(output, written.registerClass())) {
      Register[] pieces = new Register[partsOfOutput(output).length];
      for (int i = 0; i < pieces.length; i++) {
        pieces[i] = selection.result(firstPart + i);
      }
      packing.scatter(written, partsOfOutput(output), pieces);
    }
  }

  /** Ties come last, so that nothing stands between their copies and the asm. */
  private void bindInputs(int outputs) {
    @Nullable Operand[] tiedInputs = new Operand[outputs];
    for (int i = outputs; i < constraints.size(); i++) {
      String constraint = constraints.get(i);
      Value value = leadingScalar(call.operand(i - outputs));
      if (!Character.isDigit(constraint.charAt(0))) {
        operands[i] = input(constraint, value);
        continue;
      }
      int output = tiedOutput(constraint, outputs);
      operands[i] = operands[output];
      RegisterClass wanted = ((Register) operands[output]).registerClass();
      checkSize(constraint, value.type());
      boolean literal =
          Literals.isLiteral(selection.resolve(value)) && selection.classOf(value.type()) == wanted;
      tiedInputs[output] = literal ? selection.bits(value) : inRegister(value, wanted);
    }
    for (int i = 0; i < outputs; i++) {
      Operand input = tiedInputs[i];
      if (input != null) {
        selection.tie((Register) operands[i], input);
      }
    }
  }

  /** As in llc, a struct stands for its first member; Triton passes shared buffers so. */
  private Value leadingScalar(Value value) {
    boolean struct =
        value.type().isStruct()
            && value.type().length() > 0
            && selection.module().parts().isLegal(value.type().member(0));
    return struct ? selection.part(value, 0) : value;
  }

  private int tiedOutput(String constraint, int outputs) {
    int output = 0;
    for (int i = 0; i < constraint.length() && output < outputs; i++) {
      output =
          Character.isDigit(constraint.charAt(i))
              ? 10 * output + constraint.charAt(i) - '0'
              : outputs;
    }
    if (output >= outputs) {
      throw InputError.at(
          call, "the constraint " + Names.quote(constraint) + " is tied to no output");
    }
    return output;
  }

  private Operand input(String constraint, Value value) {
    if (constraint.indexOf('m') >= 0 && constraint.indexOf('*') >= 0) {
      return new Operand.Bracketed(selection.addresses().of(value));
    }
    boolean any = constraint.indexOf('X') >= 0;
    if (any
        || constraint.indexOf('n') >= 0
        || constraint.indexOf('i') >= 0
        || constraint.indexOf('s') >= 0
        || constraint.indexOf('F') >= 0) {
      Value source = selection.resolve(value);
      if (source instanceof GlobalValue global) {
        return new Operand.Text(selection.module().symbols().mention(global, selection.machine()));
      } else if (Literals.isLiteral(source)) {
        return selection.bits(value);
      } else if (any) {
        checkSize(constraint, value.type());
        return selection.register(value);
      } else if (constraint.length() == 1) {
        throw InputError.at(
            call, "the constraint " + Names.quote(constraint) + " needs a constant");
      }
    }
    return inRegister(value, registerClass(constraint, value.type()));
  }

  private Register inRegister(Value value, RegisterClass wanted) {
    return packing.resizedOnce(selection.register(value), wanted);
  }

  private RegisterClass registerClass(String constraint, Type type) {
    checkSize(constraint, type);
    for (int i = 0;
        i < constraint.length() && constraint.indexOf('*') < 0 && constraint.indexOf('{') < 0;
        i++) {
      RegisterClass found =
          switch (constraint.charAt(i)) {
            case 'b' -> RegisterClass.PREDICATE;
            case 'c', 'h' -> RegisterClass.B16;
            case 'r', 'f' -> RegisterClass.B32;
            case 'l', 'N', 'd' -> RegisterClass.B64;
            case 'q' -> RegisterClass.B128;
            default -> null;
          };
      if (found == RegisterClass.B128) {
        selection.subtarget().require(70, 83, "the constraint \"q\"", call);
      }
      if (found != null) {
        if (found != RegisterClass.B128 && selection.layout().bits(type) > 64) {
          throw InputError.at(
              call,
              "a value of type "
                  + type
                  + " needs the constraint \"q\", not "
                  + Names.quote(constraint));
        }
        return found;
      }
    }
    throw InputError.at(
        call,
        "unknown constraint "
            + Names.quote(constraint)
            + "; NVPTX has b, c, h, r, l, q, f, d, n, i and *m");
  }

  private void checkSize(String constraint, Type type) {
    long bits = type.isAggregate() ? 0 : selection.layout().bits(type);
    if (bits == 0 || bits > 128) {
      throw InputError.at(
          call,
          "a value of type "
              + type
              + " fits no register, as the constraint "
              + Names.quote(constraint)
              + " asks");
    }
  }

  private Template template() {
    // The same text may come with other constraints.
    List<String> key = List.of(asm.text(), asm.constraints());
    Template template = selection.module().asmTemplates().get(key);
    if (template == null) {
      template = AsmText.parse(asm.text(), constraints.size(), call);
      AsmText.raiseVersion(asm.text(), selection.subtarget());
      selection.module().asmTemplates().put(key, template);
    }
    return template;
  }
}
