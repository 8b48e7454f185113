package dev.jllc.reader.bitcode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jllc.reader.Limits;
import dev.jllc.reader.bitcode.stream.Section;
import org.junit.jupiter.api.Test;

/**
 * The records of LLVM 3.8, which libdevice is written in, and records that no writer should make.
 */
class HandmadeBitcodeTest {
  private static final int VERSION = 1;
  private static final int VARIABLE = 7;
  private static final int FUNCTION = 8;

  private static final int VOID_TYPE = 2;
  private static final int INTEGER_TYPE = 7;
  private static final int POINTER_TYPE = 8;
  private static final int LITERAL_STRUCT_TYPE = 18;
  private static final int NAMED_STRUCT_TYPE = 20;
  private static final int FUNCTION_TYPE = 21;

  private static final int SET_TYPE = 1;
  private static final int INTEGER = 4;
  private static final int BINARY = 10;
  private static final int INLINE_ASM = 23;

  private static final int STRING = 1;
  private static final int VALUE = 2;
  private static final int TUPLE = 3;

  /** Up to the inside of the table of types, in which type 0 is i32. */
  private static Bitstream startModule() {
    return new Bitstream()
        .enter(Section.MODULE)
        .record(VERSION, 1)
        .enter(Section.TYPES)
        .record(1, 5) // how many types there are
        .record(INTEGER_TYPE, 32);
  }

  private static byte[] moduleOfLlvm38() {
    Bitstream out = startModule();
    out.record(POINTER_TYPE, 0, 1) // 1: i32 addrspace(1)*
        .record(VOID_TYPE)
        .record(FUNCTION_TYPE, 0, 2, 1) // 3: void (i32 addrspace(1)*)
        .record(POINTER_TYPE, 3, 0)
        .leave();
    out.record(VARIABLE, 0, 2 | (1 << 2), 3, 3, 3, 0) // value 0
        .record(FUNCTION, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    out.enter(Section.CONSTANTS).record(INTEGER, 10).leave(); // value 2
    debugInfoOfLlvm38(out.enter(Section.METADATA));
    out.enter(Section.FUNCTION).record(1, 1); // one block; the argument is value 3
    out.enter(Section.CONSTANTS)
        .record(SET_TYPE, 4)
        .record(INLINE_ASM, 1, 2, '$', '0', 1, 'l')
        .leave();
    out.record(20, 2, 0, 0, 0) // load, without an alignment
        .record(35, 7, 3, 11, 0) // its location
        .record(38, 3, 1, 1, 0, 2, 0) // atomicrmw add, in a single thread
        .record(34, 0, 1 << 15, 3, 3, 4) // call
        .record(10); // ret
    out.enter(Section.ATTACHMENTS).record(11, 0, 10).leave().leave();
    return out.enter(Section.SYMBOLS)
        .record(1, new long[] {0}, "counter")
        .record(3, new long[] {1, 0}, "old")
        .finish();
  }

  /** Fields name metadata by its number plus one, which is what the comments give. */
  private static void debugInfoOfLlvm38(Bitstream out) {
    out.text(STRING, "a.cu") // 1
        .text(STRING, "_ZTS1S") // 2
        .record(VALUE, 1, 0) // 3: @counter
        .record(16, 0, 1, 0) // 4: the file
        .record(18, 0, 0x13, 0, 4, 1, 0, 0, 32, 32, 0, 0, 0, 0, 0, 0, 2) // 5: a struct
        .record(27, 0, 12, 1, 0, 4, 2, 2, 1, 1, 3, 0) // 6: a variable, typed by identifier
        .record(TUPLE, 6) // 7
        .record(TUPLE, 0, 2) // 8
        .record(19, 0, 0, 8) // 9: a signature
        .record(TUPLE, 11) // 10
        .record(21, 1, 4, 1, 0, 4, 6, 9, 0, 1, 6, 0, 0, 0, 256, 1, 0, 0, 0) // 11: a subprogram
        .record(20, 1, 4, 4, 0, 1, 0, 0, 0, 1, 0, 0, 10, 7, 0, 0, 0) // 12: the unit
        .text(4, "llvm.dbg.cu")
        .record(10, 11)
        .record(6, new long[] {0}, "dbg")
        .leave();
  }

  @Test
  void readsAndUpgradesLlvm38() {
    assertEquals(
        """
        @counter = internal addrspace(1) global i32 5, align 4, !dbg !0

        define void @old(ptr addrspace(1) %0) !dbg !1 {
          %2 = load i32, ptr addrspace(1) %0, align 4, !dbg !2
          %3 = atomicrmw add ptr addrspace(1) %0, i32 %2 syncscope("singlethread") monotonic, align 4
          call void asm sideeffect "$0", "l"(ptr addrspace(1) %0)
          ret void
        }

        !llvm.dbg.cu = !{!3}

        !0 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
        !1 = distinct !DISubprogram(scope: !5, name: "a.cu", file: !5, line: 6, type: !6, \
        scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, \
        unit: !3)
        !2 = !DILocation(line: 7, column: 3, scope: !1)
        !3 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !5, isOptimized: true, \
        runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
        !4 = !DIGlobalVariable(scope: !3, name: "a.cu", file: !5, line: 2, type: !8, \
        isLocal: true, isDefinition: true)
        !5 = !DIFile(filename: "a.cu", directory: "")
        !6 = !DISubroutineType(types: !9)
        !7 = !{!0}
        !8 = !DICompositeType(tag: DW_TAG_structure_type, file: !5, line: 1, size: 32, align: 32, \
        identifier: "_ZTS1S")
        !9 = !{null, !8}
        """,
        Modules.printed(moduleOfLlvm38()));
  }

  @Test
  void refusesAStructThatContainsItself() {
    Modules.assertRefused(
        startModule().record(NAMED_STRUCT_TYPE, 0, 1).finish(), "contains itself");
  }

  @Test
  void refusesATypeThatDoublesWithEachRecord() {
    Bitstream out = startModule();
    for (int type = 0; type < 40; type++) {
      out.record(LITERAL_STRUCT_TYPE, 0, type, type);
    }
    Modules.assertRefused(out.finish(), "too many members");
  }

  @Test
  void refusesConstantsWithoutEnd() {
    Modules.assertRefused(constants().record(BINARY, 0, 0, 1).finish(), "contains itself");
    Bitstream doubling = constants();
    Bitstream deep = constants();
    for (int value = 0; value < 300; value++) {
      doubling.record(BINARY, 0, value, value);
      deep.record(BINARY, 0, value, 0);
    }
    Modules.assertRefused(doubling.finish(), "too many parts");
    Modules.assertRefused(deep.finish(), Limits.TOO_DEEP);
  }

  private static Bitstream constants() {
    return startModule().leave().enter(Section.CONSTANTS).record(INTEGER, 2);
  }

  @Test
  void refusesMetadataThatIsNeverDefined() {
    Bitstream out = startModule().leave().enter(Section.METADATA).record(TUPLE, 1L << 40);
    Modules.assertRefused(out.finish(), "never defined");
  }
}
