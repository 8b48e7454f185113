package dev.jllc.isel;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Argument;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.isel.module.Slot;
import dev.jllc.ptx.machine.InstructionList;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Loads the current function's parameters, each when something first asks for it. */
final class Parameters {
  /** One parameter: how it is read, and its parts' registers so far. */
  private static final class Loaded {
    final SlotAccess access;
    final @Nullable Register[] registers;

    /** For each part, the first of the parts that are loaded with it. */
    final int[] groupStarts;

    Loaded(SlotAccess access) {
      this.access = access;
      registers = new Register[access.partCount()];
      groupStarts = new int[access.partCount()];
      for (int first = 0; first < groupStarts.length; first += access.groupSize(first)) {
        Arrays.fill(groupStarts, first, first + access.groupSize(first), first);
      }
    }
  }

  private final Selection selection;
  private final Function function;

  /** Stands for the function's header, which is where the loads are in the source. */
  private final Instruction header = new Instruction(Opcode.FREEZE, Type.VOID);

  private final Slot[] slots;
  private final @Nullable Loaded[] loaded;

  Parameters(Selection selection) {
    this.selection = selection;
    function = selection.machine().source();
    slots = selection.module().convention().of(function).parameters();
    loaded = new Loaded[slots.length];
    MetadataNode subprogram = function.attachments().get("dbg");
    if (subprogram != null) {
      Metadata line = subprogram.field(subprogram.number("scopeLine") != 0 ? "scopeLine" : "line");
      header.setDebugLocation(
          new MetadataNode()
              .define(
                  "DILocation",
                  new String[] {"line", "scope"},
                  new @Nullable Metadata[] {line, subprogram},
                  false));
    }
  }

  boolean isEmpty(Argument argument) {
    return slots[argument.index()].size() == 0;
  }

  /** The pointer to the variadic arguments. */
  Register variadic() {
    return register(slots.length - 1, 0);
  }

  Register register(int index, int part) {
    Loaded parameter = loaded[index];
    if (parameter == null) {
      parameter =
          new Loaded(new SlotAccess(selection, slots[index], new Operand.Text(name(index))));
      loaded[index] = parameter;
    }
    if (parameter.registers[part] == null) {
      load(index, parameter, parameter.groupStarts[part]);
    }
    return requireNonNull(parameter.registers[part]);
  }

  private void load(int index, Loaded parameter, int first) {
    Register[] group = new Register[parameter.access.groupSize(first)];
    for (int i = 0; i < group.length; i++) {
      group[i] = selection.temporary(selection.classOf(parameter.access.partType(first + i)));
      parameter.registers[first + i] = group[i];
    }
    Instruction user = selection.current();
    selection.begin(header);
    InstructionList outer = selection.beginLeaf();
    if (isOpaque(index)) {
      selection.emit("mov.u64", group[0], new Operand.Text(name(index)));
    } else {
      parameter.access.load(first, group);
    }
    selection.endLeaf(
        outer, function.entry(), slots[index].type() == Type.I1 ? Leaves.FIRST : index);
    selection.begin(user);
  }

  /** Whether a parameter is an OpenCL image or sampler, which has a name but cannot be loaded. */
  boolean isOpaque(int index) {
    return selection.options().openCl
        && function.isKernel()
        && selection.module().annotations().handleType(function, index) != null;
  }

  private String name(int index) {
    return selection.module().symbols().parameter(function, index);
  }
}
