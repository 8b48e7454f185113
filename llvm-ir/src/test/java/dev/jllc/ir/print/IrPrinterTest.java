package dev.jllc.ir.print;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Function;
import dev.jllc.ir.Indexed;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ir.verify.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What only a module that was built in memory can ask of the printer. */
class IrPrinterTest {
  private final IrModule module = new IrModule("test");
  private final Function function =
      module.addFunction("f", module.types().function(Type.VOID, new Type[] {Type.I32}, false), 0);
  private final Builder builder = new Builder(module).atEnd(function.addBlock());

  @Test
  void makesLocalNamesUnique() {
    function.argument(0).setName("x");
    for (String name : List.of("x", "x.1", "7", "\u00e4")) {
      builder.binary(Opcode.ADD, function.argument(0), 1).setName(name);
    }
    builder.binary(Opcode.ADD, function.argument(0), 1);
    builder.ret();
    assertEquals(
        """
        define void @f(i32 %x) {
          %x.2 = add i32 %x, 1
          %x.1 = add i32 %x, 1
          %"7" = add i32 %x, 1
          %"\\E4" = add i32 %x, 1
          %1 = add i32 %x, 1
          ret void
        }
        """,
        IrPrinter.print(function));
  }

  @Test
  void renumbersGlobalsInTheOrderOfTheText() {
    function.setName("0");
    module.addVariable("5", Type.PTR, 1).setInitializer(function);
    builder.ret();
    assertEquals(
        """
        @0 = addrspace(1) global ptr @1

        define void @1(i32 %0) {
          ret void
        }
        """,
        IrPrinter.print(module));
  }

  @Test
  void printsTheLoweredOpcodesWhichTheVerifierAccepts() {
    Value half =
        builder.insert(new Indexed(Opcode.UNPACK, Type.I16, new int[] {1}, function.argument(0)));
    Instruction packed = builder.insert(new Instruction(Opcode.PACK, Type.V2I16, half, half));
    builder.ret();
    Verifier.verify(function);
    assertEquals("%2 = unpack i32 %0, 1 to i16", IrPrinter.print((Instruction) half));
    assertEquals("%3 = pack i16 %2, i16 %2 to <2 x i16>", IrPrinter.print(packed));
  }
}
