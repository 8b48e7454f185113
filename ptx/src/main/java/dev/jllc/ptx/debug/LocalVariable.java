package dev.jllc.ptx.debug;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Alloca;
import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source variable in one function or inlined call, and where its value is as the code runs. */
final class LocalVariable {
  /** Where the value is from a label on, until the next such span; null for nowhere. */
  private record Span(String start, @Nullable Section expression, int addressClass) {}

  private static final int NO_CLASS = 0;

  private final Dwarf dwarf;
  private final MetadataNode node;
  private final boolean inlined;
  private final List<Span> spans = new ArrayList<>();

  /** The home in memory that the variable has all along. */
  private @Nullable Span home;

  LocalVariable(Dwarf dwarf, MetadataNode node, boolean inlined) {
    this.dwarf = dwarf;
    this.node = node;
    this.inlined = inlined;
  }

  /** Parameters come first, in order. */
  long rank() {
    return node.number("arg") > 0 ? node.number("arg") : Long.MAX_VALUE;
  }

  void describe(
      DebugRecord record,
      MetadataNode expression,
      @Nullable Operand operand,
      MachineFunction function) {
    // Showing nothing beats showing a wrong value: an expression computes it or names a fragment,
    // and a long register name has no number.
    boolean plain =
        expression.size() == 0
            && !(operand instanceof Register named && nameOf(named).length() > Long.BYTES);
    if (record.kind().equals("declare")) {
      Operand.Address slot =
          record.describedValue() instanceof Alloca alloca
              ? function.frameSlots().get(alloca)
              : null;
      if (plain && slot != null) {
        home =
            new Span(
                "",
                dwarf.memoryAt(((Operand.Text) slot.base()).text(), slot.offset()),
                Dw.CLASS_LOCAL);
      } else if (plain && operand instanceof Register pointer) {
        home =
            new Span(
                "",
                new Section().u8(Dw.OP_BREGX).unsigned(numberOf(pointer)).signed(0),
                Dw.CLASS_GENERIC);
      }
    } else if (plain && operand instanceof Register register) {
      spans.add(
          new Span(
              dwarf.mark(),
              new Section().u8(Dw.OP_REGX).unsigned(numberOf(register)),
              Dw.CLASS_REGISTER));
    } else if (plain && operand instanceof Operand.Immediate number) {
      spans.add(
          new Span(
              dwarf.mark(),
              new Section().u8(Dw.OP_CONSTS).signed(number.value()).u8(Dw.OP_STACK_VALUE),
              NO_CLASS));
    } else if (!spans.isEmpty()) {
      spans.add(new Span(dwarf.mark(), null, NO_CLASS));
    }
  }

  /** ptxas reads a register's DWARF number as the characters of its name. */
  private static long numberOf(Register register) {
    return nameOf(register).chars().asLongStream().reduce(0, (number, c) -> number << 8 | c);
  }

  private static String nameOf(Register register) {
    StringBuilder name = new StringBuilder();
    register.print(name);
    return name.toString();
  }

  Entry entry(String functionEnd) {
    Declarations declarations = dwarf.declarations();
    Entry entry = new Entry(Declarations.tagOf(node));
    Span only =
        home != null
            ? home
            : spans.size() == 1 && spans.get(0).addressClass() != NO_CLASS ? spans.get(0) : null;
    if (only != null) {
      entry
          .number(Dw.At.ADDRESS_CLASS, only.addressClass())
          .expression(Dw.At.LOCATION, requireNonNull(only.expression()));
    } else if (!spans.isEmpty()) {
      entry.with(Dw.At.LOCATION, Dw.FORM_DATA4, dwarf.addLocationList(ranges(functionEnd)));
    }
    if (inlined) {
      entry.reference(Dw.At.ABSTRACT_ORIGIN, declarations.of(node));
    } else {
      declarations.fill(entry, node);
    }
    return entry;
  }

  private Section ranges(String functionEnd) {
    Section ranges = new Section();
    for (int i = 0; i < spans.size(); i++) {
      Section expression = spans.get(i).expression();
      if (expression != null) {
        ranges
            .append(dwarf.address(spans.get(i).start()))
            .append(dwarf.address(i + 1 < spans.size() ? spans.get(i + 1).start() : functionEnd))
            .bytes(expression.size(), 2)
            .append(expression);
      }
    }
    return ranges;
  }
}
