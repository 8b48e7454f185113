package dev.jllc.isel;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.Alloca;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.diag.InputError;
import dev.jllc.isel.module.Symbols;
import dev.jllc.ptx.machine.InstructionList;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Variable;

/** A function's static allocas, laid out in one array of local memory. */
final class Frame {
  static final Operand LOCAL_BASE = new Operand.Text("%SPL");
  static final Operand GENERIC_BASE = new Operand.Text("%SP");

  private static final int LARGEST_ALIGNMENT = 1 << 23;

  private final MachineFunction machine;
  private final DataLayout layout;
  private final String name;
  private boolean genericBaseUsed;

  Frame(MachineFunction machine, Symbols symbols, int functionNumber) {
    this.machine = machine;
    this.layout = machine.source().module().layout();
    boolean used = machine.source().mayHave(Opcode.ALLOCA);
    name = used ? symbols.local("__local_depot" + functionNumber) : "";
    if (used) {
      layOut();
    }
  }

  private void layOut() {
    long size = 0;
    long alignment = 1;
    for (Instruction at = machine.source().entry().first(); at != null; at = at.next()) {
      if (at instanceof Alloca alloca && alloca.isStatic()) {
        check(alloca);
        long offset = DataLayout.alignUp(size, alloca.alignment());
        long count = ((ConstantInt) alloca.operand(0)).unsigned();
        long element = layout.allocationSize(alloca.allocatedType());
        if (count < 0 || (double) count * element + offset > Integer.MAX_VALUE) {
          throw InputError.at(alloca, "the stack frame would take over 2 GiB");
        }
        machine.frameSlots().put(alloca, new Operand.Address(new Operand.Text(name), offset));
        size = offset + Math.max(1, count * element);
        alignment = Math.max(alignment, alloca.alignment());
      }
    }
    if (size > 0) {
      machine.setFrameBytes(DataLayout.alignUp(size, alignment));
      machine
          .variables()
          .add(new Variable(".local", alignment, ".b8", name, machine.frameBytes(), ""));
    }
  }

  /** Refuses an alloca, static or dynamic, that no stack can hold. */
  static void check(Alloca alloca) {
    int space = alloca.type().addressSpace();
    if (space != AddressSpace.GENERIC && space != AddressSpace.LOCAL) {
      throw InputError.at(
          alloca, "an alloca is in local memory, so it cannot be in addrspace(" + space + ")");
    } else if (alloca.alignment() > LARGEST_ALIGNMENT) {
      throw InputError.at(
          alloca, "PTX aligns the stack to at most " + LARGEST_ALIGNMENT + " bytes");
    }
  }

  /** Where the alloca lies, as a local or as a generic address. */
  Operand.Address address(Alloca alloca, boolean generic) {
    genericBaseUsed |= generic;
    return new Operand.Address(
        generic ? GENERIC_BASE : LOCAL_BASE,
        requireNonNull(machine.frameSlots().get(alloca)).offset());
  }

  /** Sets up the base registers, once it is known which are used. */
  InstructionList prologue() {
    InstructionList prologue = new InstructionList();
    int bits = layout.pointerBits(AddressSpace.GENERIC);
    if (machine.frameBytes() > 0) {
      prologue.add(line("mov.b" + bits + " %SPL, " + name + ";"));
    }
    if (genericBaseUsed) {
      prologue.add(line("cvta.local.u" + bits + " %SP, %SPL;"));
    }
    return prologue;
  }

  private static MachineInstruction line(String text) {
    return new MachineInstruction(Shapes.VERBATIM, 0, new Operand[] {new Operand.Text(text)}, null);
  }
}
