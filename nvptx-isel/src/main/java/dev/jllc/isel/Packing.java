package dev.jllc.isel;

import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ptx.Part;
import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.InstructionList;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves bits between registers of different sizes: packs, unpacks, joins and resizes. */
final class Packing {
  private static final Template PACK_TWO = Template.of("mov$1 $0, {$2, $3};");
  private static final Template PACK_FOUR = Template.of("mov$1 $0, {$2, $3, $4, $5};");
  private static final Template UNPACK_TWO = Template.of("mov$2 {$0, $1}, $3;");
  private static final Template UNPACK_FOUR = Template.of("mov$4 {$0, $1, $2, $3}, $5;");
  private static final Operand ZERO = new Operand.Immediate(0);
  private static final Operand ONE = new Operand.Immediate(1);

  private final Selection selection;

  Packing(Selection selection) {
    this.selection = selection;
  }

  /** Selects a {@code pack}. */
  void pack(Instruction pack) {
    Register result = selection.result(0);
    Value[] pieces = pack.operands();
    Value[] halves = pieces[0].type() == Type.I8 ? wholeHalves(pieces) : pieces;
    if (halves != null && halves.length == 1) {
      selection.move(result, selection.register(halves[0]));
    } else if (halves != null
        && !(result.registerClass() == RegisterClass.B32 && areCutFromWords(halves))) {
      concatenate(result, registers(halves));
    } else if (result.registerClass() == RegisterClass.B64) {
      concatenate(
          result, word(Arrays.copyOfRange(pieces, 0, 4)), word(Arrays.copyOfRange(pieces, 4, 8)));
    } else if (result.registerClass() == RegisterClass.B16) {
      resize(result, word(pieces));
    } else {
      new BytePermutation(selection, pieces).emit(result);
    }
  }

  /** The 16-bit values whose bytes these are, in order; null where they are not. */
  private Value @Nullable [] wholeHalves(Value[] bytes) {
    Value[] halves = new Value[bytes.length / 2];
    for (int i = 0; i < halves.length; i++) {
      BytePermutation.Source low = BytePermutation.Source.of(bytes[2 * i], selection);
      BytePermutation.Source high = BytePermutation.Source.of(bytes[2 * i + 1], selection);
      if (low.value() != high.value()
          || low.bits() != 16
          || high.firstByte() != low.firstByte() + 1) {
        return null;
      }
      halves[i] = low.value();
    }
    return halves;
  }

  /** Such pieces never need registers of their own. */
  private boolean areCutFromWords(Value[] pieces) {
    for (Value piece : pieces) {
      if (BytePermutation.Source.of(piece, selection).bits() != 32) {
        return false;
      }
    }
    return true;
  }

  private Register word(Value[] bytes) {
    return new BytePermutation(selection, bytes).emit(selection.temporary(RegisterClass.B32));
  }

  private Register[] registers(Value[] values) {
    Register[] registers = new Register[values.length];
    for (int i = 0; i < values.length; i++) {
      registers[i] = selection.register(values[i]);
    }
    return registers;
  }

  /** Two or four registers, the first lowest, that fill {@code result}. */
  private void concatenate(Register result, Register... pieces) {
    Operand[] operands = new Operand[pieces.length + 2];
    operands[0] = result;
    operands[1] = new Operand.Text(result.registerClass().type());
    System.arraycopy(pieces, 0, operands, 2, pieces.length);
    selection.emit(pieces.length == 2 ? PACK_TWO : PACK_FOUR, 1, operands);
  }

  private void split(Register whole, Register[] pieces) {
    Operand[] operands = Arrays.copyOf(pieces, pieces.length + 2, Operand[].class);
    operands[pieces.length] = new Operand.Text(whole.registerClass().type());
    operands[pieces.length + 1] = whole;
    selection.emit(pieces.length == 2 ? UNPACK_TWO : UNPACK_FOUR, pieces.length, operands);
  }

  /** The register of an {@code unpack}. One instruction serves all pieces of 16 bits or more. */
  Register unpacked(Indexed unpack) {
    Value whole = selection.resolve(unpack.operand(0));
    int bits = (int) selection.layout().bits(unpack.type());
    boolean isByte = bits == 8;
    int wanted = isByte ? 0 : unpack.index(0);
    Leaves.Key key = new Leaves.Key(whole, isByte ? ~unpack.index(0) : -bits, unpack.block());
    Register[] pieces = selection.leaves().find(key);
    if (pieces != null) {
      return pieces[wanted];
    }
    Instruction user = selection.current();
    selection.begin(unpack);
    InstructionList outer = selection.beginLeaf();
    Register source = selection.register(whole);
    pieces = new Register[isByte ? 1 : source.registerClass().bits() / bits];
    for (int i = 0; i < pieces.length; i++) {
      pieces[i] = selection.temporary(RegisterClass.holding(bits));
    }
    if (isByte && source.registerClass() == RegisterClass.B16) {
      selection.emit("shr.u16", pieces[0], source, new Operand.Immediate(8));
    } else if (isByte) {
      extract(pieces[0], source, 8 * unpack.index(0));
    } else {
      split(source, pieces);
    }
    selection.endLeaf(outer, key.home(), Leaves.LAST);
    selection.begin(user);
    selection.leaves().remember(key, pieces);
    return pieces[wanted];
  }

  /** Selects the extension of an unpacked byte as one {@code prmt}, if that is what this is. */
  boolean extendByte(Instruction extension) {
    if (extension.type() != Type.I32
        || !(extension.operand(0) instanceof Indexed unpack)
        || unpack.opcode() != Opcode.UNPACK
        || unpack.type() != Type.I8
        || selection.layout().bits(unpack.operand(0).type()) != 32) {
      return false;
    }
    int filler = extension.opcode() == Opcode.SEXT ? BytePermutation.SIGN_OF | unpack.index(0) : 7;
    selection.emit(
        "prmt.b32",
        selection.result(0),
        selection.register(unpack.operand(0)),
        ZERO,
        BytePermutation.selector(filler * 0x1110 + unpack.index(0)));
    return true;
  }

  /** All parts of a {@code join} in one register, laid out as in memory. */
  Register joined(Instruction join) {
    Part[] parts = selection.module().parts().of(join.type());
    long bits = selection.layout().bits(join.type());
    InstructionList outer = selection.beginLeaf();
    Register[] pieces = registers(join.operands());
    Register result = selection.temporary(RegisterClass.holding(bits));
    if (fillExactly(parts, result)) {
      concatenate(result, pieces);
    } else if (bits <= 64) {
      resize(result, gather(parts, pieces, 0, 64));
    } else {
      concatenate(result, gather(parts, pieces, 0, 64), gather(parts, pieces, 64, 64));
    }
    selection.endLeaf(outer, selection.current().block(), Leaves.LAST);
    return result;
  }

  /** The reverse of {@link #joined}, with the parts' offsets counted from the first. */
  void scatter(Register whole, Part[] parts, Register[] pieces) {
    if (fillExactly(parts, whole)) {
      split(whole, pieces);
      return;
    }
    Register[] limbs = {whole, whole};
    if (whole.registerClass() == RegisterClass.B128) {
      limbs =
          new Register[] {
            selection.temporary(RegisterClass.B64), selection.temporary(RegisterClass.B64)
          };
      split(whole, limbs);
    }
    for (int i = 0; i < parts.length; i++) {
      int offset = (int) (parts[i].bitOffset() - parts[0].bitOffset());
      extract(pieces[i], limbs[offset / 64], offset % 64);
    }
  }

  private static boolean fillExactly(Part[] parts, Register whole) {
    for (Part part : parts) {
      if (part.bits() < 16 || part.bits() * parts.length != whole.registerClass().bits()) {
        return false;
      }
    }
    return parts.length == 2 || parts.length == 4;
  }

  /** The bits from {@code start} on, at most 64, of a value whose parts are in {@code pieces}. */
  Register gather(Part[] parts, Register[] pieces, long start, int count) {
    Register sum = null;
    for (int i = 0; i < parts.length; i++) {
      long shift = parts[i].bitOffset() - start;
      if (shift < count && shift + parts[i].bits() > 0) {
        Register field = resized(pieces[i], RegisterClass.B64);
        if (parts[i].bits() < pieces[i].registerClass().bits()) {
          field = binary("and", field, new Operand.Immediate((1L << parts[i].bits()) - 1));
        }
        field = shifted(field, shift);
        sum = sum == null ? field : binary("or", sum, field);
      }
    }
    return sum != null
        ? sum
        : selection.emit("mov.b64", selection.temporary(RegisterClass.B64), ZERO);
  }

  Register binary(String opcode, Register left, Operand right) {
    return selection.emit(
        opcode + left.registerClass().type(),
        selection.temporary(left.registerClass()),
        left,
        right);
  }

  /** Shifted left, or right for a negative distance. */
  Register shifted(Register source, long distance) {
    return distance == 0
        ? source
        : binary(distance > 0 ? "shl" : "shr", source, new Operand.Immediate(Math.abs(distance)));
  }

  private void extract(Register piece, Register whole, int offset) {
    resize(piece, shifted(whole, -offset));
  }

  Register resized(Register source, RegisterClass wanted) {
    if (source.registerClass() == wanted) {
      return source;
    }
    Register result = selection.temporary(wanted);
    resize(result, source);
    return result;
  }

  /** Like {@link #resized}, but the block's instructions share the conversion. */
  Register resizedOnce(Register source, RegisterClass wanted) {
    if (source.registerClass() == wanted) {
      return source;
    }
    Leaves.Key key = new Leaves.Key(source, wanted.bits(), selection.current().block());
    Register[] known = selection.leaves().find(key);
    if (known != null) {
      return known[0];
    }
    InstructionList outer = selection.beginLeaf();
    Register result = resized(source, wanted);
    selection.endLeaf(outer, key.home(), Leaves.LAST);
    selection.leaves().remember(key, result);
    return result;
  }

  /** Truncates or zero-extends, for any two classes. */
  void resize(Register result, Register source) {
    RegisterClass to = result.registerClass();
    RegisterClass from = source.registerClass();
    if (result == source) {
      return;
    } else if (to == from) {
      selection.move(result, source);
    } else if (to == RegisterClass.B128) {
      concatenate(
          result,
          resized(source, RegisterClass.B64),
          selection.emit("mov.b64", selection.temporary(RegisterClass.B64), ZERO));
    } else if (from == RegisterClass.B128) {
      scatter(source, new Part[] {new Part(Type.I64, 0, 64)}, new Register[] {result});
    } else if (to == RegisterClass.PREDICATE) {
      selection.emit("setp.ne" + from.type(), result, binary("and", source, ONE), ZERO);
    } else if (from == RegisterClass.PREDICATE) {
      selection.emit("selp" + to.type(), result, ONE, ZERO, source);
    } else {
      selection.emit("cvt.u" + to.bits() + ".u" + from.bits(), result, source);
    }
  }
}
