package dev.jllc.regalloc;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jllc.ir.Function;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Type;
import dev.jllc.ptx.RegisterClass;
import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Signature;
import dev.jllc.ptx.machine.Template;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test breaks one thing in a sound function of two blocks. */
class MachineVerifierTest {
  private static final Operand ONE = new Operand.Immediate(1);

  private final MachineFunction function = emptyFunction();
  private final MachineBlock entry = function.addBlock();
  private final MachineBlock exit = function.addBlock();
  private final Register written = function.newRegister(RegisterClass.B32);
  private final Register unwritten = function.newRegister(RegisterClass.B32);

  @BeforeEach
  void writeOneRegisterAndJump() {
    entry.add(MachineInstruction.move(written, ONE, null));
    leaveEntry(null, exit);
  }

  @Test
  void acceptsSoundCodeBeforeAndAfterAllocation() {
    addPhi(unwritten, written);
    assertDoesNotThrow(() -> MachineVerifier.verify(function));
    Allocator.run(function);
    assertDoesNotThrow(() -> MachineVerifier.verify(function));
  }

  @Test
  void findsAHoleWithoutAnOperand() {
    add(Template.of("add.s32 $0, $1, $2;"), unwritten, written);
    assertFinds("a hole has no operand");
  }

  @Test
  void findsAResultThatIsNoRegister() {
    add(Template.of("mov.b32 $0, $1;"), ONE, written);
    assertFinds("a result is not a register");
  }

  @Test
  void findsASecondWrite() {
    exit.add(MachineInstruction.move(written, ONE, null));
    assertFinds("a register is written twice");
  }

  @Test
  void findsAReadBeforeTheWrite() {
    exit.add(MachineInstruction.move(unwritten, unwritten, null));
    assertFinds("a register is read before it is written");
  }

  @Test
  void findsAnAddressThatIsNeverWritten() {
    Register loaded = function.newRegister(RegisterClass.B32);
    add(Template.of("ld.shared.b32 $0, [$1];"), loaded, new Operand.Address(unwritten, 4));
    assertFinds("a register is read before it is written");
  }

  @Test
  void findsAPhiThatLacksAnEdge() {
    addPhi(unwritten, written);
    leaveEntry(written, exit, exit);
    entry.setTable(new int[] {0, 1});
    assertFinds("a phi lacks an edge");
  }

  @Test
  void findsAPhiOfARegisterThatIsNeverWritten() {
    addPhi(function.newRegister(RegisterClass.B32), unwritten);
    assertFinds("a phi's source is never written");
  }

  @Test
  void findsACopyBetweenClasses() {
    addPhi(function.newRegister(RegisterClass.PREDICATE), written);
    assertFinds("a copy changes class");
  }

  @Test
  void findsABranchWithoutACondition() {
    exit.setExit(null, new MachineBlock[] {entry, exit}, new Terminator(Opcode.UNREACHABLE));
    assertFinds("the selector does not fit the successors");
  }

  @Test
  void findsATableEntryThatIsNoSuccessor() {
    exit.setExit(written, new MachineBlock[] {exit}, new Terminator(Opcode.UNREACHABLE));
    exit.setTable(new int[] {0, 1});
    assertFinds("the selector does not fit the successors");
  }

  @Test
  void findsARegisterThatAllocationMissed() {
    add(Template.of("mov.b32 $0, $1;"), function.newRegister(RegisterClass.B32), unwritten);
    Allocator.run(function);
    assertFinds("a register is not declared");
  }

  @Test
  void findsAParallelCopyAfterAllocation() {
    Allocator.run(function);
    add(Template.PARALLEL_COPY, written, written);
    assertFinds("a parallel copy is left");
  }

  private static MachineFunction emptyFunction() {
    IrModule module = new IrModule("test");
    Function source =
        module.addFunction("f", module.types().function(Type.VOID, new Type[0], false), 0);
    return new MachineFunction(
        source, new Signature("", false, "f", "", List.of(), List.of(), List.of()));
  }

  private void leaveEntry(Register selector, MachineBlock... successors) {
    entry.setExit(selector, successors, new Terminator(Opcode.UNREACHABLE));
  }

  private void add(Template template, Operand result, Operand source) {
    exit.add(new MachineInstruction(template, 1, new Operand[] {result, source}, null));
  }

  private void addPhi(Register result, Register source) {
    exit.addPhi(new MachineBlock.Merge(result, new MachineBlock[] {entry}, new Operand[] {source}));
  }

  private void assertFinds(String problem) {
    assertEquals(
        "bad machine code in block 1 of f: " + problem,
        assertThrows(IllegalStateException.class, () -> MachineVerifier.verify(function))
            .getMessage());
  }
}
