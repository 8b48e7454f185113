package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypesTest {
  private final Types types = new IrModule("test").types();

  @Test
  void typesOfOneStructureAreOneObject() {
    assertSame(Type.V2F16, types.vector(Type.HALF, 2));
    assertSame(Type.I128, types.integer(128));
    assertSame(types.integer(129), types.integer(129));
    assertSame(types.pointer(500), types.pointer(500));
    assertSame(
        types.array(types.vector(Type.I32, 3), 4), types.array(types.vector(Type.I32, 3), 4));
    assertSame(pair(false), pair(false));
  }

  @Test
  void anyDifferenceMakesAnotherType() {
    List<Type> all =
        List.of(
            types.integer(200),
            types.pointer(200),
            types.vector(Type.I8, 200),
            types.array(Type.I8, 200),
            types.array(Type.I8, 200 + (1L << 32)),
            pair(false),
            pair(true),
            function(false),
            function(true));
    assertEquals(all.size(), new HashSet<>(all).size());
  }

  @Test
  void aNamedStructIsOpaqueUntilItHasABodyAndNeverTheLiteralOne() {
    Type named = types.namedStruct("a b");
    assertEquals("opaque", named.body());
    named.setBody(new Type[] {Type.I8, Type.PTR}, true);
    assertSame(named, types.namedStruct("a b"));
    assertNotSame(pair(true), named);
    assertEquals("%\"a b\" = <{ i8, ptr }>", named + " = " + named.body());
  }

  @Test
  void spellsTypesAsLlvmDoes() {
    assertEquals(
        "[2 x <3 x ptr addrspace(1)>]",
        types.array(types.vector(Type.pointer(1), 3), 2).toString());
    assertEquals("void (i8, ptr, ...)", function(true).toString());
    assertEquals("bfloat (...)", types.function(Type.BFLOAT, new Type[0], true).toString());
    assertEquals("{}", types.struct(new Type[0], false).toString());
  }

  private Type pair(boolean packed) {
    return types.struct(new Type[] {Type.I8, Type.PTR}, packed);
  }

  private Type function(boolean variadic) {
    return types.function(Type.VOID, new Type[] {Type.I8, Type.PTR}, variadic);
  }
}
