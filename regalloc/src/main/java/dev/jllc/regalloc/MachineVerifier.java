package dev.jllc.regalloc;

import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Checks machine IR, before or after allocation. A failure is a fault of jllc's own.
 *
 * <ul>
 *   <li>Every hole has an operand, and what an instruction writes is a register.
 *   <li>A block's selector fits its successors.
 *   <li>A phi has one source for each edge into its block, and copies stay within a class.
 *   <li>Before allocation, every register that is read is written: in an earlier instruction, if in
 *       the same block. Only a tied result is written twice.
 *   <li>After allocation, every register has a declared number, and no parallel copy is left.
 * </ul>
 */
public final class MachineVerifier {
  private final MachineFunction function;
  private final boolean allocated;
  private final @Nullable MachineBlock[] definingBlocks;
  private final BitSet writtenSoFar = new BitSet();
  private final BitSet copied = new BitSet();
  private final int[] edgeCounts;

  private MachineVerifier(MachineFunction function) {
    this.function = function;
    allocated = Arrays.stream(RegisterClass.values()).anyMatch(c -> function.highestNumber(c) > 0);
    definingBlocks = new MachineBlock[function.registerCount()];
    edgeCounts = new int[function.blocks().size()];
  }

  public static void verify(MachineFunction function) {
    MachineVerifier verifier = new MachineVerifier(function);
    function.blocks().forEach(verifier::recordDefinitions);
    function.blocks().forEach(verifier::checkBlock);
  }

  private void recordDefinitions(MachineBlock block) {
    for (MachineBlock successor : block.successors()) {
      edgeCounts[successor.id()]++;
    }
    block.phis().forEach(phi -> define(phi.result(), block));
    for (MachineInstruction instruction = block.first();
        instruction != null;
        instruction = instruction.next()) {
      check(
          instruction.template().operandCount() <= instruction.operands().length,
          block,
          "a hole has no operand");
      for (int i = 0; i < instruction.definitions(); i++) {
        check(instruction.operands()[i] instanceof Register, block, "a result is not a register");
        define(instruction.definition(i), block);
        copied.set(
            instruction.definition(i).id(), instruction.template() == Template.PARALLEL_COPY);
      }
    }
  }

  private void define(Register register, MachineBlock block) {
    check(
        allocated || definingBlocks[register.id()] == null || copied.get(register.id()),
        block,
        "a register is written twice");
    definingBlocks[register.id()] = block;
  }

  private void checkBlock(MachineBlock block) {
    for (MachineBlock.Merge phi : block.phis()) {
      check(!allocated, block, "a phi is left");
      check(phi.from().length >= edgeCounts[block.id()], block, "a phi lacks an edge");
      for (Operand source : phi.sources()) {
        checkSameClass(phi.result(), source, block);
        check(
            !(source instanceof Register register) || definingBlocks[register.id()] != null,
            block,
            "a phi's source is never written");
      }
      writtenSoFar.set(phi.result().id());
    }
    for (MachineInstruction at = block.first(); at != null; at = at.next()) {
      checkInstruction(at, block);
    }
    Register selector = block.selector();
    check(
        fits(selector, block.successors().length, block.table()),
        block,
        "the selector does not fit the successors");
    checkRead(selector, block);
  }

  private static boolean fits(@Nullable Register selector, int successors, int[] table) {
    if (selector == null) {
      return successors <= 1;
    }
    return selector.registerClass() == RegisterClass.PREDICATE
        ? successors == 2
        : selector.registerClass() == RegisterClass.B32
            && table.length > 0
            && Arrays.stream(table).allMatch(successor -> successor < successors);
  }

  private void checkInstruction(MachineInstruction instruction, MachineBlock block) {
    Operand[] operands = instruction.operands();
    for (int i = allocated ? 0 : instruction.definitions(); i < operands.length; i++) {
      checkRead(operands[i].register(), block);
    }
    for (int i = 0; i < instruction.definitions(); i++) {
      if (instruction.template() == Template.PARALLEL_COPY) {
        check(!allocated, block, "a parallel copy is left");
        checkSameClass(instruction.definition(i), operands[instruction.definitions() + i], block);
      }
      writtenSoFar.set(instruction.definition(i).id());
    }
  }

  private void checkRead(@Nullable Register register, MachineBlock block) {
    if (register == null) {
      return;
    } else if (allocated) {
      check(
          register.number() > 0
              && register.number() <= function.highestNumber(register.registerClass()),
          block,
          "a register is not declared");
    } else {
      MachineBlock home = definingBlocks[register.id()];
      check(
          home != null && (home != block || writtenSoFar.get(register.id())),
          block,
          "a register is read before it is written");
    }
  }

  private void checkSameClass(Register target, @Nullable Operand source, MachineBlock block) {
    check(
        !(source instanceof Register register)
            || register.registerClass() == target.registerClass(),
        block,
        "a copy changes class");
  }

  private void check(boolean holds, MachineBlock block, String problem) {
    if (!holds) {
      throw new IllegalStateException(
          "bad machine code in block "
              + block.id()
              + " of "
              + function.signature().name()
              + ": "
              + problem);
    }
  }
}
