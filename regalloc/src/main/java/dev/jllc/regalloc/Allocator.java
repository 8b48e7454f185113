package dev.jllc.regalloc;

import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Register;

/**
 * Gives a function's registers their numbers. PTX has as many as one asks for, so the work is to
 * turn phis into copies and then to be rid of nearly all of those.
 */
public final class Allocator {
  private Allocator() {}

  public static void run(MachineFunction function) {
    int firstCarrier = function.registerCount();
    PhiElimination.run(function);
    Coalescer coalescer = new Coalescer(function, firstCarrier);
    if (coalescer.hasCopies()) {
      coalescer.run();
      new CopySequencer(function, coalescer).run();
    }
    EmptyBlocks.remove(function);
    number(function, coalescer);
  }

  /** Numbers run in order of first definition, as llc's do. */
  private static void number(MachineFunction function, Coalescer coalescer) {
    for (MachineBlock block : function.blocks()) {
      for (MachineInstruction at = block.first(); at != null; at = at.next()) {
        for (int i = 0; i < at.definitions(); i++) {
          numberOf(coalescer.leader(at.definition(i)), function);
        }
      }
    }
    for (Register member : coalescer.members()) {
      member.setNumber(numberOf(coalescer.leader(member), function));
    }
  }

  private static int numberOf(Register register, MachineFunction function) {
    if (register.number() == 0) {
      register.setNumber(function.nextNumber(register.registerClass()));
    }
    return register.number();
  }
}
