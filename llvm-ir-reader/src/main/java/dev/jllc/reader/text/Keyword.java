package dev.jllc.reader.text;

import dev.jllc.ir.AtomicOperation;
import dev.jllc.ir.Flags;
import dev.jllc.ir.Linkage;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Ordering;
import dev.jllc.ir.Predicate;
import dev.jllc.ir.Type;
import org.jspecify.annotations.Nullable;

/** What a bare word can stand for. One word may have several meanings, as {@code add} has. */
final class Keyword {
  /** Any word that the grammar does not reserve, and so may be an attribute. */
  static final Keyword NONE = new Keyword();

  /** An integer type of a width that has no entry of its own. */
  private static final Keyword ODD_INTEGER = new Keyword();

  private static final SymbolTable ALL = new SymbolTable();

  static final Keyword PTR = define("ptr");
  static final Keyword ADDRSPACE = define("addrspace");

  /** The words that can follow a list of attributes, besides those that have a meaning below. */
  private static final String[] RESERVED = {
    "true",
    "false",
    "null",
    "none",
    "undef",
    "poison",
    "zeroinitializer",
    "splat",
    "asm",
    "blockaddress",
    "dso_local_equivalent",
    "no_cfi",
    "ptrauth",
    "target",
    "x86_fp80",
    "ppc_fp128",
    "x86_mmx",
    "x86_amx",
    "section",
    "partition",
    "comdat",
    "gc",
    "prefix",
    "prologue",
    "personality",
    "declare",
    "define",
    "attributes",
    "source_filename",
    "module",
    "deplibs",
    "uselistorder",
    "uselistorder_bb",
    "invoke",
    "resume",
    "landingpad",
    "catchswitch",
    "catchpad",
    "catchret",
    "cleanuppad",
    "cleanupret",
    "indirectbr",
    "callbr",
    "to"
  };

  @Nullable Opcode opcode;
  @Nullable Type type;
  @Nullable Predicate integerPredicate;
  @Nullable Predicate floatPredicate;
  @Nullable Ordering ordering;
  @Nullable AtomicOperation operation;
  @Nullable Linkage linkage;

  /** See {@link Flags}. */
  int flags;

  static {
    for (String word : RESERVED) {
      define(word);
    }
    defineTypes();
    defineFlags();
    for (Opcode opcode : Opcode.values()) {
      if (opcode.compareTo(Opcode.CALL) <= 0) {
        define(opcode.keyword()).opcode = opcode;
      }
    }
    for (Predicate predicate : Predicate.values()) {
      if (predicate.isFloatingPoint()) {
        define(predicate.keyword()).floatPredicate = predicate;
      } else {
        define(predicate.keyword()).integerPredicate = predicate;
      }
    }
    for (Ordering ordering : Ordering.values()) {
      if (ordering != Ordering.NOT_ATOMIC) {
        define(ordering.keyword()).ordering = ordering;
      }
    }
    for (AtomicOperation operation : AtomicOperation.values()) {
      define(operation.keyword()).operation = operation;
    }
    for (Linkage linkage : Linkage.values()) {
      define(linkage.keyword()).linkage = linkage;
    }
  }

  private Keyword() {}

  static Keyword of(Symbol word) {
    Symbol reserved = ALL.find(word.bytes, 0, word.bytes.length, word.hash);
    if (reserved != null && reserved.keyword != null) {
      return reserved.keyword;
    }
    return isIntegerType(word.text) ? ODD_INTEGER : NONE;
  }

  /** Whether the word is {@code i} and digits. */
  static boolean isIntegerType(String word) {
    int end = 1;
    while (end < word.length() && Characters.isDigit(word.charAt(end))) {
      end++;
    }
    return end > 1 && end == word.length() && word.charAt(0) == 'i';
  }

  private static void defineTypes() {
    Type[] types = {
      Type.VOID,
      Type.LABEL,
      Type.METADATA,
      Type.TOKEN,
      Type.HALF,
      Type.BFLOAT,
      Type.FLOAT,
      Type.DOUBLE,
      Type.FP128,
      Type.I1,
      Type.I8,
      Type.I16,
      Type.I32,
      Type.I64,
      Type.I128
    };
    for (Type type : types) {
      define(type.toString()).type = type;
    }
  }

  private static void defineFlags() {
    define("nuw").flags = Flags.NUW;
    define("nsw").flags = Flags.NSW;
    define("exact").flags = Flags.EXACT;
    define("disjoint").flags = Flags.DISJOINT;
    define("nneg").flags = Flags.NNEG;
    define("samesign").flags = Flags.SAMESIGN;
    define("inbounds").flags = Flags.INBOUNDS;
    define("nusw").flags = Flags.NUSW;
    define("reassoc").flags = Flags.REASSOC;
    define("nnan").flags = Flags.NNAN;
    define("ninf").flags = Flags.NINF;
    define("nsz").flags = Flags.NSZ;
    define("arcp").flags = Flags.ARCP;
    define("contract").flags = Flags.CONTRACT;
    define("afn").flags = Flags.AFN;
    define("fast").flags = Flags.FAST;
    define("volatile").flags = Flags.VOLATILE;
    define("weak").flags = Flags.WEAK;
    define("tail").flags = Flags.TAIL;
    define("musttail").flags = Flags.MUSTTAIL;
    define("notail").flags = Flags.NOTAIL;
  }

  private static Keyword define(String word) {
    Symbol symbol = ALL.intern(word);
    if (symbol.keyword == null) {
      symbol.keyword = new Keyword();
    }
    return symbol.keyword;
  }
}
