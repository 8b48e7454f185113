package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.ir.print.IrPrinter;
import dev.jllc.ir.verify.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClonerTest {
  private final IrModule source = new IrModule("source");
  private final IrModule target = new IrModule("target");
  private final Cloner cloner = new Cloner(source, target);

  @Test
  void aCopiedBodyReadsTheSameAndSharesNothing() {
    Function original = countingLoop();
    String before = IrPrinter.print(source);
    Function copy = target.declare("count", cloner.type(original.valueType()));
    cloner.copyBody(original, copy);

    Verifier.verify(target);
    assertEquals(before, IrPrinter.print(target));
    assertEquals(before, IrPrinter.print(source));
    assertTrue(original.argument(0).hasOneUse());
  }

  @Test
  void blocksCopiedInPlaceKeepWhatLiesOutsideThem() {
    Function function = countingLoop();
    Block loop = function.entry().next();
    Block copy = new Cloner(source).copyBlocks(List.of(loop), function, loop).get(0);

    Phi counter = copy.phis().get(0);
    assertSame(copy, loop.next());
    assertSame(function.argument(0), counter.incomingValue(function.entry()));
    assertSame(counter.next(), counter.incomingValue(copy));
    assertEquals(
        List.of(copy, function.lastBlock()), List.of(copy.successor(0), copy.successor(1)));
  }

  @Test
  void mappedGlobalsAreReplacedWithinConstants() {
    GlobalVariable original = source.addVariable("a", Type.I8, AddressSpace.GLOBAL);
    GlobalVariable copy = target.addVariable("b", Type.I8, AddressSpace.GLOBAL);
    cloner.map(original, copy);
    assertSame(addressesOf(copy), cloner.constant(addressesOf(original)));
  }

  @Test
  void namedStructsJoinOnlyWhereTheirBodiesAgree() {
    Type same = struct(target, "same", Type.I32);
    struct(target, "other", Type.I32);
    assertSame(same, cloner.type(struct(source, "same", Type.I32)));
    assertEquals("other.1", cloner.type(struct(source, "other", Type.I64)).name());
  }

  @Test
  void metadataKeepsItsCycles() {
    MetadataNode cycle = MetadataNode.tuple(new Metadata.Text("loop"), null);
    cycle.setOperand(1, MetadataNode.tuple(cycle));

    MetadataNode copy = (MetadataNode) cloner.metadata(cycle);
    assertNotSame(cycle, copy);
    assertEquals("loop", copy.text(0));
    assertSame(copy, ((MetadataNode) copy.operand(1)).operand(0));
  }

  /** The counter is too wide to have a static type, and its phi refers forwards. */
  private Function countingLoop() {
    Type wide = source.types().integer(200);
    Function function =
        source.declare("count", source.types().function(wide, new Type[] {wide}, false));
    Block entry = function.addBlock();
    Block loop = function.addBlock();
    Block exit = function.addBlock();
    Builder builder = new Builder(source);
    builder.atEnd(entry).jump(loop);
    Phi counter = builder.atEnd(loop).phi(wide);
    Value next = builder.binary(Opcode.ADD, counter, builder.integer(wide, 1), Flags.NUW);
    counter.addIncoming(function.argument(0), entry);
    counter.addIncoming(next, loop);
    builder.branch(builder.compare(Predicate.ULT, next, 10), loop, exit);
    builder.atEnd(exit).ret(next);
    return function;
  }

  private static Constant addressesOf(GlobalVariable variable) {
    Constants constants = variable.module().constants();
    return constants.splat(
        variable.module().types().vector(Type.PTR, 2),
        constants.cast(Opcode.ADDRSPACECAST, variable, Type.PTR));
  }

  private static Type struct(IrModule module, String name, Type member) {
    Type struct = module.types().namedStruct(name);
    struct.setBody(new Type[] {member}, false);
    return struct;
  }
}
