package dev.jllc.isel;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.Alloca;
import dev.jllc.ir.Value;
import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;

/** Selects allocas whose size or place is not fixed, and the saving of the stack pointer. */
final class DynamicStack {
  private static final Template RESTORE = Template.of("stackrestore$0 $1;");

  /** What {@code alloca} gives at the least. */
  private static final int STACK_ALIGNMENT = 8;

  private final Selection selection;
  private final RegisterClass pointerClass;
  private final String type;

  DynamicStack(Selection selection, String what) {
    this.selection = selection;
    selection.subtarget().require(52, 73, what, selection.current());
    pointerClass = selection.addresses().pointerClass(AddressSpace.GENERIC);
    type = ".u" + pointerClass.bits();
  }

  void allocate(Alloca alloca) {
    Frame.check(alloca);
    Register count =
        selection.packing().resized(selection.register(alloca.operand(0)), pointerClass);
    Register padded =
        selection.emit(
            "mad.lo" + type,
            selection.temporary(pointerClass),
            count,
            new Operand.Immediate(selection.layout().allocationSize(alloca.allocatedType())),
            new Operand.Immediate(STACK_ALIGNMENT - 1));
    Register size =
        selection.packing().binary("and", padded, new Operand.Immediate(-STACK_ALIGNMENT));
    define(
        selection.emit(
            "alloca" + type,
            selection.temporary(pointerClass),
            size,
            new Operand.Immediate(Math.max(STACK_ALIGNMENT, alloca.alignment()))));
  }

  void save() {
    define(selection.emit("stacksave" + type, selection.temporary(pointerClass)));
  }

  void restore(Value pointer) {
    Register local = selection.register(pointer);
    if (pointer.type().addressSpace() != AddressSpace.LOCAL) {
      local = selection.emit("cvta.to.local" + type, selection.temporary(pointerClass), local);
    }
    selection.emit(
        RESTORE, 0, new Operand.Text(type), selection.packing().resized(local, pointerClass));
  }

  private void define(Register local) {
    int space = selection.current().type().addressSpace();
    if (space == AddressSpace.LOCAL) {
      selection.packing().resize(selection.result(0), local);
    } else {
      selection.addresses().convert(selection.result(0), space, local, AddressSpace.LOCAL);
    }
  }
}
