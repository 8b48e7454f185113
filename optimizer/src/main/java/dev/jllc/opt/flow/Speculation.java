package dev.jllc.opt.flow;

import dev.jllc.ir.Alloca;
import dev.jllc.ir.Argument;
import dev.jllc.ir.Block;
import dev.jllc.ir.Call;
import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Effects;
import dev.jllc.ir.ElementPointer;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.MemoryAccess;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.opt.alias.Address;

/** Which instructions may run where they were not asked to, or be copied, and what they cost. */
public final class Speculation {
  /** The cost of what takes a subroutine or a slow unit, such as a division. */
  private static final int EXPENSIVE = 12;

  private Speculation() {}

  /** Whether running the instruction needlessly is harmless. */
  public static boolean isSafe(Instruction instruction) {
    return switch (instruction.opcode()) {
      case UDIV, UREM, SDIV, SREM ->
          instruction.operand(1) instanceof ConstantInt divisor
              && !divisor.isZero()
              && !divisor.isAllOnes();
      case CALL ->
          instruction.effects() == Effects.NONE
              && ((Call) instruction).callee() instanceof Function callee
              && callee.hasIntrinsicName();
      case PHI, ALLOCA, DEBUG_RECORD, RET, BR, SWITCH, UNREACHABLE -> false;
      default -> instruction.effects() == Effects.NONE;
    };
  }

  /** Whether {@code load} could read at {@code pointer} without a fault, wherever it stood. */
  public static boolean isReadable(Value pointer, MemoryAccess load, DataLayout layout) {
    Address address = Address.of(pointer, layout);
    long size = 0;
    long alignment = 1;
    if (address.base() instanceof Alloca alloca && alloca.operand(0) instanceof ConstantInt count) {
      size = layout.allocationSize(alloca.allocatedType()) * count.unsigned();
      alignment = alloca.alignment();
    } else if (address.base() instanceof GlobalVariable variable && !variable.isDeclaration()) {
      size = layout.allocationSize(variable.valueType());
      alignment = Math.max(1, variable.alignment());
    } else if (address.base() instanceof Argument argument) {
      Type copied = argument.attributes().type("byval");
      size =
          copied != null
              ? layout.allocationSize(copied)
              : argument.attributes().number("dereferenceable");
      alignment = Math.max(1, argument.attributes().number("align"));
    }
    return address.index() == null
        && address.offset() >= 0
        && address.offset() + layout.storeSize(load.type()) <= size
        && DataLayout.alignmentAt(alignment, address.offset()) >= load.alignment();
  }

  /** Whether the instruction may stand in the function twice. */
  public static boolean isCopyable(Instruction instruction) {
    return instruction.type() != Type.TOKEN
        && !(instruction instanceof Call call && call.hasAttribute("noduplicate"));
  }

  /** Whether threads that ran it together may be sent to different copies of it. */
  public static boolean mayDiverge(Instruction instruction) {
    return isCopyable(instruction) && (instruction.effects() & Effects.CONVERGENT) == 0;
  }

  /** Roughly how many PTX instructions it becomes. */
  public static int cost(Instruction instruction) {
    int lanes = instruction.type().lanes();
    return switch (instruction.opcode()) {
      case PHI,
          DEBUG_RECORD,
          ALLOCA,
          FREEZE,
          BITCAST,
          ADDRSPACECAST,
          PTRTOINT,
          INTTOPTR,
          EXTRACTVALUE,
          INSERTVALUE,
          EXTRACTELEMENT,
          INSERTELEMENT,
          SHUFFLEVECTOR ->
          0;
      case GETELEMENTPTR -> isConstantOffset(instruction) ? 0 : 1;
      case BR -> ((Terminator) instruction).isJump() ? 0 : 1;
      case SWITCH -> instruction.operandCount();
      case UDIV, SDIV, UREM, SREM ->
          lanes * (instruction.operand(1) instanceof Constant ? 4 : EXPENSIVE);
      case FDIV, FREM -> lanes * EXPENSIVE;
      case CALL -> lanes * costOfCall((Call) instruction);
      case LOAD -> 1;
      default -> lanes;
    };
  }

  /** The sum of the costs of a block's instructions. */
  public static int cost(Block block) {
    int cost = 0;
    for (Instruction instruction : block) {
      cost += cost(instruction);
    }
    return cost;
  }

  private static int costOfCall(Call call) {
    Intrinsic intrinsic = call.intrinsic();
    if (intrinsic == null) {
      boolean simple =
          call.callee() instanceof Function callee
              && callee.hasIntrinsicName()
              && !callee.name().startsWith("llvm.nvvm.div.r")
              && !callee.name().startsWith("llvm.nvvm.sqrt.")
              && !callee.name().startsWith("llvm.nvvm.rcp.r");
      return simple ? 1 : EXPENSIVE;
    }
    return switch (intrinsic) {
      case ABS,
          SMIN,
          SMAX,
          UMIN,
          UMAX,
          CTPOP,
          CTLZ,
          FSHL,
          FSHR,
          BITREVERSE,
          FABS,
          COPYSIGN,
          FMA,
          FMULADD,
          MINNUM,
          MAXNUM,
          FLOOR,
          CEIL,
          TRUNC,
          RINT ->
          1;
      case LIFETIME_START, LIFETIME_END, ASSUME, EXPERIMENTAL_NOALIAS_SCOPE_DECL -> 0;
      default -> EXPENSIVE;
    };
  }

  /** Whether it only adds a constant to a pointer, which an access does for nothing. */
  public static boolean isConstantOffset(Value value) {
    return value instanceof ElementPointer pointer
        && pointer.isByteOffset()
        && pointer.operand(1) instanceof ConstantInt;
  }
}
