package dev.jllc.reader.bitcode;

import dev.jllc.ir.Metadata;
import dev.jllc.ir.words.DwarfNames;
import dev.jllc.reader.bitcode.stream.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the operations of a {@code !DIExpression}, in their present form. */
final class Expressions {
  private static final long DEREF = 0x06;
  private static final long CONSTU = 0x10;
  private static final long MINUS = 0x1C;
  private static final long PLUS = 0x22;
  private static final long PLUS_UCONST = 0x23;
  private static final long BIT_PIECE = 0x9D;
  private static final long FRAGMENT = 0x1000;
  private static final long CONVERT = 0x1001;

  /** Before this version a dereference that was meant to happen last stood first. */
  private static final int VERSION_WITH_DEREF_IN_PLACE = 2;

  /** Before this version plus and minus had an operand. */
  private static final int VERSION_WITH_STACK_ARITHMETIC = 3;

  private Expressions() {}

  static Metadata[] read(Fields fields, long version) {
    List<Metadata> elements = new ArrayList<>();
    boolean lateDeref = version < VERSION_WITH_DEREF_IN_PLACE && fields.at(1) == DEREF;
    if (lateDeref) {
      fields.next();
    }
    int beforeFragment = 0;
    while (fields.hasNext()) {
      long operation = fields.next();
      operation = version == 0 && operation == BIT_PIECE ? FRAGMENT : operation;
      if (version < VERSION_WITH_STACK_ARITHMETIC && operation == MINUS) {
        add(CONSTU, fields, elements);
      }
      boolean oldPlus = version < VERSION_WITH_STACK_ARITHMETIC && operation == PLUS;
      add(oldPlus ? PLUS_UCONST : operation, fields, elements);
      beforeFragment = operation == FRAGMENT ? beforeFragment : elements.size();
    }
    if (lateDeref) {
      elements.add(beforeFragment, DwarfWords.spell(DwarfNames.OPERATIONS, DEREF));
    }
    return elements.toArray(new Metadata[0]);
  }

  private static void add(long operation, Fields fields, List<Metadata> elements) {
    elements.add(DwarfWords.spell(DwarfNames.OPERATIONS, operation));
    int count = operandCount(DwarfNames.OPERATIONS.word(operation));
    for (int i = 0; i < count && fields.hasNext(); i++) {
      long operand = fields.next();
      boolean isEncoding = operation == CONVERT && i == 1;
      elements.add(
          isEncoding ? DwarfWords.spell("encoding", operand) : NodeFields.unsigned(operand));
    }
  }

  private static int operandCount(@Nullable String operation) {
    return switch (operation == null ? "" : operation.substring("DW_OP_".length())) {
      case "LLVM_fragment",
          "LLVM_convert",
          "LLVM_extract_bits_sext",
          "LLVM_extract_bits_zext",
          "bregx" ->
          2;
      case "constu",
          "consts",
          "deref_size",
          "plus_uconst",
          "regx",
          "LLVM_tag_offset",
          "LLVM_entry_value",
          "LLVM_arg" ->
          1;
      default -> 0;
    };
  }
}
