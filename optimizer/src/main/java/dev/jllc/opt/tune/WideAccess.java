package dev.jllc.opt.tune;

import dev.jllc.ir.Attachments;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.MemoryAccess;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ptx.Parts;
import java.util.ArrayList;
import java.util.List;

/** Builds the one load or store that stands for several, whose pieces are all of one size. */
final class WideAccess {
  private final Builder builder;
  private final Parts parts;
  private final int size;
  private final int pieceBits;

  /** What each register of the access holds. Small pieces share a word. */
  private final Type word;

  private final Type whole;

  WideAccess(Builder builder, Parts parts, int size, int pieceBits) {
    this.builder = builder;
    this.parts = parts;
    this.size = size;
    this.pieceBits = pieceBits;
    word = Type.integer(size < 4 ? pieceBits : Math.max(32, pieceBits));
    int words = 8 * size / word.bits();
    whole = words == 1 ? word : builder.module().types().vector(word, words);
  }

  /** {@code accesses} are in the order of their addresses; they are erased. */
  MemoryAccess replace(List<MemoryAccess> accesses, Value pointer) {
    MemoryAccess wide =
        accesses.get(0).opcode() == Opcode.LOAD
            ? load(accesses, pointer)
            : store(accesses, pointer);
    MetadataNode invariant = null;
    boolean allInvariant = true;
    for (MemoryAccess access : accesses) {
      invariant = access.attachments().get("invariant.load");
      allInvariant &= invariant != null;
      access.erase();
    }
    if (allInvariant && invariant != null) {
      wide.setAttachments(Attachments.NONE.plus("invariant.load", invariant));
    }
    return wide;
  }

  private MemoryAccess load(List<MemoryAccess> loads, Value pointer) {
    MemoryAccess wide = builder.load(whole, pointer, size);
    Value[] words = new Value[whole.lanes()];
    for (int i = 0; i < words.length; i++) {
      words[i] =
          words.length == 1
              ? wide
              : builder.insert(new Indexed(Opcode.PART, word, new int[] {i}, wide));
    }
    int first = 0;
    for (MemoryAccess load : loads) {
      if (parts.isLegal(load.type())) {
        load.replaceAllUsesWith(piece(words, first, load.type()));
      } else {
        for (Instruction part : load.users()) {
          part.replaceWith(piece(words, first + ((Indexed) part).index(0), part.type()));
        }
      }
      first += parts.of(load.type()).length;
    }
    return wide;
  }

  private Value piece(Value[] words, int index, Type type) {
    int perWord = word.bits() / pieceBits;
    if (perWord > 1) {
      return builder.insert(
          new Indexed(Opcode.UNPACK, type, new int[] {index % perWord}, words[index / perWord]));
    }
    return builder.cast(type.isPointer() ? Opcode.INTTOPTR : Opcode.BITCAST, words[index], type);
  }

  private MemoryAccess store(List<MemoryAccess> stores, Value pointer) {
    List<Value> pieces = new ArrayList<>();
    for (MemoryAccess store : stores) {
      Value stored = store.operand(0);
      for (Value piece :
          parts.isLegal(stored.type()) ? new Value[] {stored} : ((Instruction) stored).operands()) {
        pieces.add(
            builder.cast(
                piece.type().isPointer() ? Opcode.PTRTOINT : Opcode.BITCAST,
                piece,
                Type.integer(pieceBits)));
      }
    }
    int perWord = word.bits() / pieceBits;
    Value[] words = new Value[whole.lanes()];
    for (int i = 0; i < words.length; i++) {
      words[i] =
          perWord == 1
              ? pieces.get(i)
              : builder.insert(
                  new Instruction(
                      Opcode.PACK,
                      word,
                      pieces.subList(i * perWord, (i + 1) * perWord).toArray(new Value[0])));
    }
    return builder.store(
        words.length == 1 ? words[0] : builder.insert(new Instruction(Opcode.JOIN, whole, words)),
        pointer,
        size);
  }
}
