package dev.jllc.isel;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Constant;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.isel.module.Literals;
import dev.jllc.isel.module.Slot;
import dev.jllc.ptx.Part;
import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.Arrays;

/** Moves a value's parts between registers and a {@code .param} variable. */
final class SlotAccess {
  private static final int WIDEST_BITS = 128;

  private final Selection selection;
  private final Packing packing;
  private final Slot slot;
  private final Operand name;
  private final Part[] parts;

  /** Whether some part is misaligned or shares a byte, so that all go byte by byte. */
  private final boolean bytewise;

  SlotAccess(Selection selection, Slot slot, Operand name) {
    this.selection = selection;
    this.packing = selection.packing();
    this.slot = slot;
    this.name = name;
    parts = selection.module().parts().of(slot.type());
    boolean awkward = false;
    for (int i = 0; i < parts.length; i++) {
      long end = i + 1 < parts.length ? parts[i + 1].bitOffset() : 8 * slot.size();
      awkward |= !isAligned(i, width(i)) || parts[i].bitOffset() + width(i) > end;
    }
    bytewise = awkward;
  }

  int partCount() {
    return parts.length;
  }

  Type partType(int index) {
    return parts[index].type();
  }

  /** The bits that the part takes in memory. */
  private int width(int index) {
    return (int) Math.max(8, selection.layout().bits(parts[index].type()));
  }

  private boolean isAligned(int index, int bits) {
    return DataLayout.alignmentAt(8 * slot.alignment(), parts[index].bitOffset()) >= bits;
  }

  /** How many parts from {@code first} on one instruction moves. */
  int groupSize(int first) {
    int width = width(first);
    int count = 1;
    while (!bytewise
        && count < 4
        && first + count < parts.length
        && width(first + count) == width
        && parts[first + count].bitOffset() == parts[first].bitOffset() + (long) count * width) {
      count++;
    }
    count = Integer.highestOneBit(count);
    while (count > 1 && (count * width > WIDEST_BITS || !isAligned(first, count * width))) {
      count /= 2;
    }
    return count;
  }

  /** Loads the group that starts at part {@code first}. */
  void load(int first, Register[] results) {
    if (bytewise) {
      loadBytes(parts[first], results[0]);
      return;
    }
    Register[] loaded = results.clone();
    for (int i = 0; i < loaded.length; i++) {
      loaded[i] =
          partType(first + i) == Type.I1 ? selection.temporary(RegisterClass.B16) : results[i];
    }
    Shapes.load(
        selection, ".param", Shapes.untyped(width(first)), at(parts[first].byteOffset()), loaded);
    for (int i = 0; i < loaded.length; i++) {
      packing.resize(results[i], loaded[i]);
    }
  }

  private void loadBytes(Part part, Register result) {
    Register sum = null;
    for (long at = part.byteOffset(); 8 * at < part.bitOffset() + part.bits(); at++) {
      Register field = selection.temporary(RegisterClass.B64);
      Shapes.load(selection, ".param", ".b8", at(at), field);
      field = packing.shifted(field, 8 * at - part.bitOffset());
      sum = sum == null ? field : packing.binary("or", sum, field);
    }
    packing.resize(result, requireNonNull(sum));
  }

  void store(Value value) {
    if (!slot.isArray()) {
      Shapes.store(
          selection,
          ".param",
          Shapes.untyped(8 * slot.size()),
          name,
          extended(selection.part(value, 0)));
    } else if (bytewise) {
      storeBytes(value);
    } else {
      for (int first = 0; first < parts.length; first += groupSize(first)) {
        storeGroup(value, first);
      }
    }
  }

  private void storeGroup(Value value, int first) {
    Operand[] data = new Operand[groupSize(first)];
    boolean mixed = false;
    for (int i = 1; i < data.length; i++) {
      mixed |= partType(first + i) != partType(first);
    }
    boolean defined = false;
    for (int i = 0; i < data.length; i++) {
      Value part = selection.part(value, first + i);
      defined |= !(part instanceof Constant constant && constant.isUndefined());
      if (part.type() == Type.I1) {
        data[i] = packing.resized(selection.register(part), RegisterClass.B16);
      } else if (mixed && Literals.isLiteral(selection.resolve(part))) {
        // ptxas refuses literals of different kinds in one vector.
        data[i] = Literals.of(Type.integer(width(first)), Literals.bits(selection.resolve(part)));
      } else {
        data[i] = selection.bits(part);
      }
    }
    if (defined) {
      Shapes.store(
          selection, ".param", Shapes.untyped(width(first)), at(parts[first].byteOffset()), data);
    }
  }

  private void storeBytes(Value value) {
    int first = 0;
    for (long at = 0; at < slot.size(); at++) {
      while (first < parts.length && parts[first].bitOffset() + parts[first].bits() <= 8 * at) {
        first++;
      }
      int end = first;
      while (end < parts.length && parts[end].byteOffset() <= at) {
        end++;
      }
      Register[] pieces = new Register[end - first];
      for (int i = 0; i < pieces.length; i++) {
        pieces[i] = selection.register(selection.part(value, first + i));
      }
      if (pieces.length > 0) {
        Shapes.store(
            selection,
            ".param",
            ".b8",
            at(at),
            packing.gather(Arrays.copyOfRange(parts, first, end), pieces, 8 * at, 8));
      }
    }
  }

  /** The ABI passes a narrow integer extended to its whole slot. */
  private Operand extended(Value part) {
    int bits = parts[0].bits();
    RegisterClass wide = RegisterClass.holding(8 * slot.size());
    if (bits == wide.bits()) {
      return selection.bits(part);
    }
    Value source = selection.resolve(part);
    if (Literals.isLiteral(source)) {
      long high = Literals.bits(source) << (64 - bits);
      return new Operand.Immediate(slot.signExtends() ? high >> (64 - bits) : high >>> (64 - bits));
    }
    String sign = slot.signExtends() ? ".s" : ".u";
    Register result = selection.temporary(wide);
    Register narrow = selection.register(source);
    if (bits == 1) {
      return selection.emit(
          "selp.b32",
          result,
          new Operand.Immediate(slot.signExtends() ? -1 : 1),
          new Operand.Immediate(0),
          narrow);
    } else if (bits == 8 || bits == 16) {
      return selection.emit("cvt" + sign + wide.bits() + sign + bits, result, narrow);
    }
    return selection.emit(
        "bfe" + sign + wide.bits(),
        result,
        packing.resized(narrow, wide),
        new Operand.Immediate(0),
        new Operand.Immediate(bits));
  }

  private Operand at(long offset) {
    return new Operand.Address(name, offset);
  }
}
