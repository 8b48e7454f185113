package dev.jllc.tools.stats;

import java.util.Locale;
import java.util.regex.Pattern;

/** The kinds of PTX instruction that {@code --stats} counts. The first that matches holds. */
enum InstructionClass {
  MATRIX("mma|wmma|wgmma|tcgen05|ldmatrix|stmatrix|movmatrix"),
  ATOMIC("atom|red|multimem|sured"),
  LOAD("ld|ldu|tex|tld4|suld"),
  STORE("st|sust"),
  COPY("cp"),
  BARRIER("bar|barrier|mbarrier|membar|fence"),
  WARP("shfl|vote|match|redux|elect|activemask"),
  CONTROL("bra|brx|call|ret|exit|trap|brkpt"),
  MOVE("mov"),
  CONVERT("cvt|cvta"),
  COMPARE("set|setp|selp|slct|testp"),
  BITWISE("and|or|xor|not|cnot|lop3|sh[lrf]|bf[ei]|bfind|brev|bmsk|szext|prmt|popc|clz|fns"),
  FLOAT(
      "(add|sub|mul|mad|fma|div|abs|neg|min|max|rcp|r?sqrt|sin|cos|lg2|ex2|tanh|copysign)"
          + "(\\.\\w+)*\\.b?f\\d+(x2)?"),
  INTEGER("addc?|subc?|mul|mul24|madc?|mad24|sad|div|rem|abs|neg|min|max|dp[24]a"),
  OTHER(".*");

  private final Pattern opcodes;

  InstructionClass(String stems) {
    opcodes = Pattern.compile("(" + stems + ")(\\..*)?");
  }

  /** The class of an opcode with its modifiers, such as {@code ld.global.b32}. */
  static InstructionClass of(String opcode) {
    for (InstructionClass candidate : values()) {
      if (candidate.opcodes.matcher(opcode).matches()) {
        return candidate;
      }
    }
    return OTHER;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
