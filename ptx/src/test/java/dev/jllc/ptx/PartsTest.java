package dev.jllc.ptx;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.ir.IrModule;
import dev.jllc.ir.Type;
import dev.jllc.ir.Types;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PartsTest {
  private final IrModule module = new IrModule("test");
  private final Types types = module.types();

  @Test
  void integersWidenOrSplitIntoLimbs() {
    assertEquals("i1 0+1", describe(Type.I1));
    assertEquals("i8 0+2", describe(Type.integer(2)));
    assertEquals("i32 0+17", describe(Type.integer(17)));
    assertEquals("i64 0+64, i64 64+1", describe(Type.integer(65)));
    assertEquals("i64 0+64, i64 64+64", describe(Type.FP128));
  }

  @Test
  void vectorsPackOnlyWhereTheirLanesComeOutEven() {
    assertEquals("<2 x half> 0+32, <2 x half> 32+32", describe(types.vector(Type.HALF, 4)));
    assertEquals("half 0+16, half 16+16, half 32+16", describe(types.vector(Type.HALF, 3)));
    assertEquals("i8 0+4, i8 4+4", describe(types.vector(Type.integer(4), 2)));
  }

  @Test
  void floatsPackFromSm100On() {
    assertEquals("float 0+32, float 32+32", describe(Type.V2F32));
    assertTrue(partsOn("sm_100").isLegal(Type.V2F32));
  }

  @Test
  void paddingAndEmptyMembersHaveNoPart() {
    Type empty = types.array(types.struct(new Type[0], false), 1L << 40);
    assertEquals(
        "i8 0+8, ptr 64+64", describe(types.struct(new Type[] {Type.I8, empty, Type.PTR}, false)));
    assertEquals("", describe(Type.VOID));
  }

  @Property(seed = "1", tries = 300)
  void legalPartsTileAVector(
      @ForAll @IntRange(min = 1, max = 200) int bits,
      @ForAll @IntRange(min = 1, max = 12) int lanes) {
    Parts parts = partsOn("sm_90");
    long end = 0;
    for (Part part : parts.of(types.vector(types.integer(bits), lanes))) {
      assertTrue(parts.isLegal(part.type()) && part.bits() <= part.type().bits());
      assertEquals(end, part.bitOffset());
      end += part.bits();
    }
    assertEquals((long) bits * lanes, end);
  }

  /** Each part as its type, its offset and its bits. */
  private String describe(Type type) {
    return Arrays.stream(partsOn("sm_90").of(type))
        .map(part -> part.type() + " " + part.bitOffset() + "+" + part.bits())
        .collect(joining(", "));
  }

  private Parts partsOn(String architecture) {
    return new Parts(
        module.layout(),
        new Subtarget(Architecture.named(architecture), PtxVersion.OLDEST, PtxVersion.NEWEST),
        new CodeOptions());
  }
}
