package dev.jllc.reader.upgrade;

import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Type;

/** Spells the overloaded types at the end of an intrinsic's name as LLVM 22 does. */
final class Mangling {
  /** Stands for the result among the indices of parameters. */
  private static final int RESULT = -1;

  private static final int[] NOT_OVERLOADED = {};

  private Mangling() {}

  /** Adds types that are missing from the name, and corrects those of typed pointers. */
  static String currentName(String name, Type type) {
    Intrinsic intrinsic = Intrinsic.named(name);
    String base = intrinsic != null ? intrinsic.baseName() : withoutTypes(name);
    int[] overloads = intrinsic != null ? overloads(intrinsic) : nvvmOverloads(base);
    boolean onlyTypesFollow = name.length() == base.length() || isType(name, base.length() + 1);
    if (overloads.length == 0 || !onlyTypesFollow) {
      return withoutPointees(name);
    }
    StringBuilder current = new StringBuilder(base);
    for (int index : overloads) {
      if (index >= type.parameterCount()) {
        return name;
      }
      Type overload = index == RESULT ? type.returnType() : type.parameter(index);
      if (!overload.scalar().isScalar()) {
        return withoutPointees(name);
      }
      current.append('.').append(Intrinsic.suffix(overload));
    }
    return current.toString();
  }

  /** The name up to its first part that spells a type. */
  static String withoutTypes(String name) {
    int dot = name.indexOf('.');
    while (dot >= 0 && !isType(name, dot + 1)) {
      dot = name.indexOf('.', dot + 1);
    }
    return dot < 0 ? name : name.substring(0, dot);
  }

  private static boolean isType(String name, int at) {
    return name.startsWith("bf16", at)
        || (afterDigits(name, at + 1) > at + 1 && "ifpv".indexOf(name.charAt(at)) >= 0);
  }

  /** Cuts {@code p1f32} to {@code p1}, and {@code v4p0i8} to {@code v4p0}. */
  private static String withoutPointees(String name) {
    if (!mayNamePointer(name)) {
      return name;
    }
    StringBuilder cut = new StringBuilder();
    for (int start = 0, end; start < name.length(); start = end) {
      end = name.indexOf('.', start + 1);
      end = end < 0 ? name.length() : end;
      int scalar = name.startsWith(".v", start) ? afterDigits(name, start + 2) : start + 1;
      boolean pointer = name.startsWith("p", scalar) && isType(name, scalar);
      cut.append(name, start, pointer ? afterDigits(name, scalar + 1) : end);
    }
    return cut.toString();
  }

  private static boolean mayNamePointer(String name) {
    int at = name.indexOf('p');
    while (at >= 0 && afterDigits(name, at + 1) == at + 1) {
      at = name.indexOf('p', at + 1);
    }
    return at >= 0;
  }

  private static int afterDigits(String name, int from) {
    int at = from;
    while (at < name.length() && name.charAt(at) >= '0' && name.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  private static int[] overloads(Intrinsic intrinsic) {
    return switch (intrinsic) {
      case TRAP,
          DEBUGTRAP,
          UBSANTRAP,
          READCYCLECOUNTER,
          READSTEADYCOUNTER,
          ASSUME,
          DONOTHING,
          SIDEEFFECT,
          FAKE_USE,
          PSEUDOPROBE,
          ALLOW_RUNTIME_CHECK,
          ALLOW_UBSAN_CHECK,
          GET_ROUNDING,
          EXPERIMENTAL_NOALIAS_SCOPE_DECL,
          FREXP,
          VECTOR_DEINTERLEAVE2 ->
          NOT_OVERLOADED;
      case SADD_WITH_OVERFLOW,
          UADD_WITH_OVERFLOW,
          SSUB_WITH_OVERFLOW,
          USUB_WITH_OVERFLOW,
          SMUL_WITH_OVERFLOW,
          UMUL_WITH_OVERFLOW,
          IS_FPCLASS,
          MODF,
          SINCOS,
          CONVERT_TO_FP16,
          VECTOR_REDUCE_ADD,
          VECTOR_REDUCE_MUL,
          VECTOR_REDUCE_AND,
          VECTOR_REDUCE_OR,
          VECTOR_REDUCE_XOR,
          VECTOR_REDUCE_SMIN,
          VECTOR_REDUCE_SMAX,
          VECTOR_REDUCE_UMIN,
          VECTOR_REDUCE_UMAX,
          VECTOR_REDUCE_FMIN,
          VECTOR_REDUCE_FMAX,
          VECTOR_REDUCE_FMINIMUM,
          VECTOR_REDUCE_FMAXIMUM,
          EXPERIMENTAL_VECTOR_EXTRACT_LAST_ACTIVE,
          MASKED_COMPRESSSTORE,
          STACKRESTORE,
          VA_START,
          VA_END,
          VA_COPY,
          IS_CONSTANT,
          PREFETCH,
          LIFETIME_START,
          LIFETIME_END ->
          new int[] {0};
      case VECTOR_REDUCE_FADD, VECTOR_REDUCE_FMUL, INVARIANT_START -> new int[] {1};
      case INVARIANT_END -> new int[] {2};
      case SCMP,
          UCMP,
          LROUND,
          LLROUND,
          LRINT,
          LLRINT,
          FPTOSI_SAT,
          FPTOUI_SAT,
          FPTRUNC_ROUND,
          VECTOR_EXTRACT,
          EXPERIMENTAL_CTTZ_ELTS,
          GET_ACTIVE_LANE_MASK,
          MASKED_LOAD,
          MASKED_GATHER,
          OBJECTSIZE ->
          new int[] {RESULT, 0};
      case LDEXP,
          POWI,
          VECTOR_INSERT,
          VECTOR_PARTIAL_REDUCE_ADD,
          PTRMASK,
          MASKED_STORE,
          MASKED_SCATTER,
          ANNOTATION,
          PTR_ANNOTATION,
          VAR_ANNOTATION ->
          new int[] {0, 1};
      case MEMSET, MEMSET_INLINE -> new int[] {0, 2};
      case MEMCPY, MEMCPY_INLINE, MEMMOVE -> new int[] {0, 1, 2};
      default -> new int[] {RESULT};
    };
  }

  /** Only those that are commonly written without their types, or with too few. */
  private static int[] nvvmOverloads(String base) {
    return switch (base) {
      case "llvm.nvvm.fabs",
          "llvm.nvvm.fabs.ftz",
          "llvm.nvvm.ex2.approx",
          "llvm.nvvm.ex2.approx.ftz" ->
          new int[] {RESULT};
      case "llvm.nvvm.ldu.global.i", "llvm.nvvm.ldu.global.f", "llvm.nvvm.ldu.global.p" ->
          new int[] {RESULT, 0};
      default -> NOT_OVERLOADED;
    };
  }
}
