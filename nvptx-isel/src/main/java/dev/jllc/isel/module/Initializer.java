package dev.jllc.isel.module;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantAggregate;
import dev.jllc.ir.ConstantBytes;
import dev.jllc.ir.ConstantExpression;
import dev.jllc.ir.ConstantFill;
import dev.jllc.ir.ConstantFloat;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ptx.machine.PtxText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A variable's initial value as bytes, with the addresses of globals among them. */
final class Initializer {
  private static final int LARGEST_BYTES = 1 << 28;

  /** PTX spells out every zero that precedes data, where the input needs only one word. */
  private static final int LARGEST_FILL = 1 << 25;

  private static final int USUAL_CHARACTERS_PER_WORD = 4;

  /** A global's address plus an offset, or just a number where {@code global} is null. */
  private record Sum(@Nullable GlobalValue global, boolean generic, long offset) {}

  /** The low {@code size} bytes of an address, at {@code offset} in the variable. */
  private record Relocation(int offset, int size, String expression) {}

  private final ModuleContext module;
  private final DataLayout layout;
  private final GlobalVariable variable;
  private final List<Relocation> relocations = new ArrayList<>(0);
  private byte[] bytes = new byte[16];

  /** Past this, all is zero. */
  private int length;

  /** The bytes of the zero and undefined aggregates so far. */
  private long filled;

  Initializer(ModuleContext module, GlobalVariable variable) {
    this.module = module;
    this.layout = module.layout();
    this.variable = variable;
    Constant value = variable.initializer();
    if (value != null && !Symbols.isExternal(variable)) {
      write(value, 0);
    }
  }

  /** Adds the globals that a constant mentions. */
  static void collectGlobals(@Nullable Constant constant, Collection<GlobalValue> found) {
    if (constant instanceof GlobalValue global) {
      found.add(global);
    } else if (constant != null && constant.mayMentionGlobals()) {
      for (Constant constituent : constant.constituents()) {
        collectGlobals(constituent, found);
      }
    }
  }

  boolean isZero() {
    return length == 0;
  }

  boolean hasAddresses() {
    return !relocations.isEmpty();
  }

  /** Whether every address fills one aligned word of {@code wordSize} bytes. */
  boolean fitsWords(int wordSize) {
    for (Relocation relocation : relocations) {
      if (relocation.size() != wordSize || relocation.offset() % wordSize != 0) {
        return false;
      }
    }
    return true;
  }

  long word(int offset, int size) {
    long word = 0;
    for (int i = 0; i < size && offset + i < length; i++) {
      word |= (bytes[offset + i] & 0xFFL) << (8 * i);
    }
    return word;
  }

  /** The first word. */
  String scalar(int size) {
    return appendWords(size, Math.max(length, size), new PtxText(24)).toString();
  }

  /** In braces, the first {@code count} words, or all up to the last that is not zero if more. */
  String list(int wordSize, long count) {
    int end = (int) Math.max(length, count * wordSize);
    PtxText out = new PtxText(16 + USUAL_CHARACTERS_PER_WORD * (end / wordSize));
    return appendWords(wordSize, end, out.append('{')).append('}').toString();
  }

  private PtxText appendWords(int wordSize, int end, PtxText out) {
    int next = 0;
    for (int offset = 0; offset < end; offset += wordSize) {
      if (offset > 0) {
        out.append(',').append(' ');
      }
      Relocation relocation =
          next < relocations.size() && relocations.get(next).offset() <= offset
              ? relocations.get(next)
              : null;
      if (relocation == null) {
        long word = word(offset, wordSize);
        if (word >= 0) {
          out.append(word);
        } else {
          out.append(Long.toUnsignedString(word));
        }
        continue;
      }
      if (relocation.size() == wordSize && wordSize > 1) {
        out.append(relocation.expression());
      } else {
        module
            .subtarget()
            .require(
                0, 71, "an address that is not a whole aligned word of an initializer", variable);
        out.append("0xFF")
            .append("00".repeat(offset - relocation.offset()))
            .append('(')
            .append(relocation.expression())
            .append(')');
      }
      next += offset + wordSize == relocation.offset() + relocation.size() ? 1 : 0;
    }
    return out;
  }

  private void write(Constant constant, long bitOffset) {
    Type type = constant.type();
    if (constant instanceof ConstantInt integer) {
      for (int at = 0; at < type.bits(); at += 64) {
        writeBits(
            type.bits() <= 64
                ? integer.unsigned()
                : integer.bigUnsigned().shiftRight(at).longValue(),
            bitOffset + at);
      }
    } else if (constant instanceof ConstantFloat number) {
      writeBits(number.bits(), bitOffset);
      writeBits(number.highBits(), bitOffset + 64);
    } else if (constant instanceof ConstantBytes string) {
      for (int i = 0; i < string.bytes().length(); i++) {
        writeBits(string.bytes().charAt(i), bitOffset + 8L * i);
      }
    } else if (constant instanceof ConstantAggregate aggregate) {
      for (int i = 0; i < aggregate.size(); i++) {
        long within =
            type.isVector() ? i * layout.bits(type.element()) : 8 * layout.offset(type, i);
        write(aggregate.element(i), bitOffset + within);
      }
    } else if (constant instanceof ConstantExpression cast && cast.opcode() == Opcode.BITCAST) {
      write(cast.operand(0), bitOffset);
    } else if (constant instanceof ConstantFill) {
      filled += type.isAggregate() && !type.isOpaque() ? layout.storeSize(type) : 0;
    } else {
      writeSum(evaluate(constant), bitOffset, (int) layout.bits(type));
    }
  }

  private void writeSum(Sum sum, long bitOffset, int bits) {
    GlobalValue global = sum.global();
    if (global == null) {
      writeBits(bits >= 64 ? sum.offset() : sum.offset() & ((1L << bits) - 1), bitOffset);
      return;
    }
    // Other spaces have no address until a launch, and a function's takes no offset.
    boolean addressable =
        global instanceof GlobalVariable ? Variables.canBeInitialized(global) : sum.offset() == 0;
    if (!addressable || (bitOffset | bits) % 8 != 0) {
      throw InputError.at(
          variable, "PTX cannot put the address of " + global + " in this initializer");
    }
    String name = module.symbols().mention(global, null);
    String address =
        sum.generic() && global instanceof GlobalVariable ? "generic(" + name + ")" : name;
    int size = Math.min(bits, layout.pointerBits(AddressSpace.GENERIC)) / 8;
    reserve(bitOffset / 8 + size);
    relocations.add(
        new Relocation(
            (int) (bitOffset / 8),
            size,
            sum.offset() == 0 ? address : address + "+" + sum.offset()));
  }

  private Sum evaluate(Constant constant) {
    if (constant instanceof GlobalValue global) {
      return new Sum(global, global.addressSpace() == AddressSpace.GENERIC, 0);
    }
    if (!(constant instanceof ConstantExpression expression)) {
      return new Sum(null, false, Literals.bits(constant));
    }
    Sum left = evaluate(expression.operand(0));
    Sum right = expression.opcode().isBinary() ? evaluate(expression.operand(1)) : left;
    Sum result =
        expression.type().isVector()
            ? null
            : switch (expression.opcode()) {
              case BITCAST, PTRTOINT, PTRTOADDR, INTTOPTR, TRUNC -> left;
              case ADDRSPACECAST ->
                  new Sum(
                      left.global(),
                      expression.type().addressSpace() == AddressSpace.GENERIC,
                      left.offset());
              case GETELEMENTPTR ->
                  new Sum(left.global(), left.generic(), left.offset() + indexedOffset(expression));
              case ADD -> add(left, right);
              case SUB -> subtract(left, right);
              default -> null;
            };
    if (result == null) {
      throw InputError.at(
          variable,
          "a PTX initializer can only add a number to an address, so it cannot hold this "
              + expression.opcode().keyword());
    }
    return result;
  }

  private static @Nullable Sum add(Sum left, Sum right) {
    if (right.global() == null) {
      return plus(left, right.offset());
    }
    return left.global() == null ? plus(right, left.offset()) : null;
  }

  private static @Nullable Sum subtract(Sum left, Sum right) {
    if (right.global() == null) {
      return plus(left, -right.offset());
    }
    boolean sameBase = right.global() == left.global() && right.generic() == left.generic();
    return sameBase ? new Sum(null, false, left.offset() - right.offset()) : null;
  }

  private static Sum plus(Sum sum, long offset) {
    return new Sum(sum.global(), sum.generic(), sum.offset() + offset);
  }

  private long indexedOffset(ConstantExpression pointer) {
    long offset = 0;
    Type type = pointer.sourceType();
    for (int i = 1; i < pointer.operandCount(); i++) {
      Sum sum = evaluate(pointer.operand(i));
      if (sum.global() != null) {
        throw InputError.at(variable, "a PTX initializer cannot use an address as an index");
      }
      long index =
          pointer.operand(i) instanceof ConstantInt number ? number.signed() : sum.offset();
      offset += i == 1 ? index * layout.allocationSize(type) : layout.offset(type, index);
      type = i == 1 ? type : type.member(index);
    }
    return offset;
  }

  private void writeBits(long bits, long bitOffset) {
    long rest = bits;
    int shift = (int) (bitOffset % 8);
    for (long at = bitOffset / 8; rest != 0; at++) {
      reserve(at + 1);
      bytes[(int) at] |= (byte) (rest << shift);
      rest >>>= 8 - shift;
      shift = 0;
    }
  }

  private void reserve(long end) {
    if (end > LARGEST_BYTES) {
      throw InputError.at(variable, "the initializer has data beyond its first 256 MiB");
    } else if (filled > LARGEST_FILL) {
      throw InputError.at(variable, "the initializer has data after more than 32 MiB of zeros");
    }
    length = Math.max(length, (int) end);
    if (length > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * length);
    }
  }
}
