package dev.jllc.isel;

import dev.jllc.ir.Constant;
import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Value;
import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import java.util.ArrayList;
import java.util.List;

/** Builds a 32-bit word with as few {@code prmt} as the sources of its bytes allow. */
final class BytePermutation {
  /** In a selector's nibble: replicate the byte's sign bit. */
  static final int SIGN_OF = 8;

  private static final int UNDEFINED = -1;

  private final Selection selection;
  private final List<Operand> sources = new ArrayList<>(4);

  /** For each byte of the word: four times its source's index, plus its place there. */
  private final int[] picks = {UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED};

  BytePermutation(Selection selection, Value[] pieces) {
    this.selection = selection;
    int width = pieces[0].type().bits() / 8;
    long constants = 0;
    for (int i = 0; i < pieces.length; i++) {
      Value piece = selection.resolve(pieces[i]);
      constants |=
          Literals.isLiteral(piece)
              ? (Literals.bits(piece) & ((1L << (8 * width)) - 1)) << (8 * width * i)
              : 0;
    }
    Operand constantWord = new Operand.Immediate(constants);
    for (int i = 0; i < pieces.length; i++) {
      Value piece = selection.resolve(pieces[i]);
      if (piece instanceof Constant constant && constant.isUndefined()) {
        continue;
      }
      int first = Literals.isLiteral(piece) ? pick(constantWord, i * width) : pickFrom(piece);
      for (int b = 0; b < width; b++) {
        picks[i * width + b] = first + b;
      }
    }
  }

  /** Whether each piece is cut from a 32-bit word, so that it never needs a register of its own. */
  static boolean areAllUnpacked(Selection selection, Value[] pieces) {
    for (Value piece : pieces) {
      if (!(selection.resolve(piece) instanceof Instruction cut && isCutFromWord(selection, cut))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isCutFromWord(Selection selection, Instruction cut) {
    return (cut.opcode() == Opcode.UNPACK || cut.opcode() == Opcode.TRUNC)
        && selection.layout().bits(cut.operand(0).type()) == 32;
  }

  private int pickFrom(Value piece) {
    if (piece instanceof Instruction cut && isCutFromWord(selection, cut)) {
      return pick(
          selection.register(cut.operand(0)),
          cut instanceof Indexed unpack ? unpack.index(0) * cut.type().bits() / 8 : 0);
    }
    return pick(selection.packing().resized(selection.register(piece), RegisterClass.B32), 0);
  }

  private int pick(Operand source, int place) {
    int index = 0;
    while (index < sources.size() && sources.get(index) != source) {
      index++;
    }
    if (index == sources.size()) {
      sources.add(source);
    }
    return 4 * index + place;
  }

  Register emit(Register result) {
    if (sources.size() <= 2) {
      return permute(result, 0);
    }
    Register low = permute(selection.temporary(RegisterClass.B32), 0);
    Operand high =
        sources.size() == 3 ? sources.get(2) : permute(selection.temporary(RegisterClass.B32), 2);
    int selector = 0;
    for (int b = 0; b < 4; b++) {
      selector |= (picks[b] < 8 ? b : 4 + (sources.size() == 3 ? picks[b] % 4 : b)) << (4 * b);
    }
    return selection.emit("prmt.b32", result, low, high, selector(selector));
  }

  /** Puts in place the bytes that come from two neighbouring sources. */
  private Register permute(Register result, int firstSource) {
    int selector = 0;
    for (int b = 0; b < 4; b++) {
      selector |= (picks[b] == UNDEFINED ? b : picks[b] % 8) << (4 * b);
    }
    return selection.emit(
        "prmt.b32", result, source(firstSource), source(firstSource + 1), selector(selector));
  }

  private Operand source(int index) {
    return index < sources.size() ? sources.get(index) : new Operand.Immediate(0);
  }

  static Operand selector(int nibbles) {
    return new Operand.Text("0x" + Integer.toHexString(nibbles) + "U");
  }
}
