package dev.jllc.reader;

import static dev.jllc.reader.Texts.assertPrints;
import static dev.jllc.reader.Texts.function;
import static dev.jllc.reader.Texts.read;
import static dev.jllc.reader.Texts.verifiedAndPrinted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jllc.ir.Constant;
import dev.jllc.ir.ConstantFloat;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Function;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.diag.Location;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextReaderTest {
  /** A little of everything, with each kind of reference ahead of its definition. */
  static final String SAMPLE =
      """
      !named = !{!0}
      !0 = !{ptr @table, !"a\\22b", !1, null, i32 7}
      !1 = distinct !DIFuture(size: 18446744073709551615, flags: DIFlagA | DIFlagB, self: !1)
      @table = constant [2 x ptr] [ptr @f, ptr getelementptr (%pair, ptr @pair, i32 0, i32 1)]
      @pair = global %pair { i8 1, float 5.0e-01 }, align 8
      %pair = type { i8, float }
      define i32 @f(i32 %n, ptr future(a: b) %p) #0 {
        br label %loop ; a stray } and a stray "
      loop:
        %i = phi i32 [ 0, %0 ], [ %"next one", %loop ]
        %"next one" = add nuw i32 %i, 1
        %v = load <2 x i32>, ptr %p
        %s = shufflevector <2 x i32> %v, <2 x i32> splat (i32 3), <2 x i32> <i32 3, i32 poison>
        %x = cmpxchg weak ptr %p, i32 %i, i32 0 syncscope("block") acq_rel monotonic
        %old = extractvalue { i32, i1 } %x, 0
        call void asm sideeffect "{ mov.b32 $0, 0; }", "r"(i32 %old)
        %more = icmp ult i32 %"next one", %n
        br i1 %more, label %loop, label %1, !note !1
      1:
        %2 = tail call i32 @f(i32 %i, ptr @pair)
        ret i32 %2
      }
      attributes #0 = { nounwind "key"="value" }
      """;

  @Test
  void readsRareSpellingsOfMetadata() {
    assertPrints(
        """
        !named = !{!0, !1}
        !0 = !{! "a", ! {}}
        !1 = !GenericDINode(tag: 3, header: "h", operands: {!0, null, i32 7})
        """,
        "!0 = !{!\"a\", !2}",
        "!1 = !GenericDINode(tag: 3, header: \"h\", operands: {!0, null, i32 7})");
  }

  @Test
  void resolvesForwardReferences() {
    assertPrints(
        SAMPLE,
        "!{ptr @table, !\"a\\22b\", !0, null, i32 7}",
        "distinct !DIFuture(size: 18446744073709551615, flags: DIFlagA | DIFlagB, self: !0)",
        "[ptr @f, ptr getelementptr (%pair, ptr @pair, i32 0, i32 1)]",
        "ptr future(a: b) %p",
        "[ 0, %0 ], [ %\"next one\", %loop ]",
        "nounwind \"key\"=\"value\"");
  }

  @Test
  void readsWhatItPrints() {
    String printed = verifiedAndPrinted(SAMPLE);
    assertEquals(printed, verifiedAndPrinted(printed));
  }

  @Test
  void ignoresHowTheFileWasSaved() {
    String clean = verifiedAndPrinted(SAMPLE);
    assertEquals(clean, verifiedAndPrinted(SAMPLE.replace("\n", "\r\n")));
    assertEquals(clean, verifiedAndPrinted("\u00EF\u00BB\u00BF" + SAMPLE));
    assertEquals(clean, verifiedAndPrinted("; gr\u00F6\u00DFe \0\n/* } */" + SAMPLE.strip()));
  }

  @Test
  void fillsInAlignments() {
    assertPrints(
        function("ptr %p", "%a = alloca { i8, i64 }", "store <4 x float> poison, ptr %p"),
        "alloca { i8, i64 }, align 8",
        "ptr %p, align 16");
  }

  @Test
  void placesAnInstructionAtItsFirstToken() {
    IrModule module = read(function("i32 %a", "  %b = add i32 %a, 1"));
    Location place = Location.of(requireNonNull(module.functions().get(0).entry().first()));
    assertEquals(List.of(2, 3), List.of(place.line(), place.column()));
  }

  @Test
  void readsEveryFormOfNumber() {
    assertEquals(Long.MIN_VALUE, integer("i64 -9223372036854775808").longValueExact());
    assertEquals(-1, integer("i64 18446744073709551615").intValueExact());
    assertEquals(BigInteger.TWO.pow(63), integer("i128 9223372036854775808"));
    assertEquals(255, integer("i32 u0xFF").intValueExact());
    assertEquals(0x3C00, ((ConstantFloat) initializer("half 1.0")).bits());
    assertEquals(0x3F80, ((ConstantFloat) initializer("bfloat 0xR3F80")).bits());
    assertEquals(0x7FA00000, ((ConstantFloat) initializer("float 0x7FF4000000000000")).bits());
    assertEquals(
        0x3FFFL << 48,
        ((ConstantFloat) initializer("fp128 0xL00000000000000003FFF000000000000")).highBits());
  }

  @Test
  void foldsVectorConstants() {
    assertPrints(
        """
        @g = global <3 x i8> shufflevector (
          <2 x i8> insertelement (<2 x i8> zeroinitializer, i8 5, i32 1),
          <2 x i8> <i8 6, i8 extractelement (<2 x i8> <i8 7, i8 8>, i32 0)>,
          <3 x i32> <i32 3, i32 1, i32 poison>)
        """,
        "<i8 7, i8 5, i8 poison>");
  }

  @Test
  void tellsApartTypesThatStartAlike() {
    assertPrints(
        function("{ i8, { i8 } } %a, { i8, { i8 }, i8 } %b, <{ i8 }> %c, [2x i8] %d"),
        "({ i8, { i8 } } %a, { i8, { i8 }, i8 } %b, <{ i8 }> %c, [2 x i8] %d)");
  }

  @Test
  void makesTypedPointersOpaque() {
    assertPrints(
        function(
            "[4 x i16] addrspace(1)* byval %p, void (i32)** %q",
            "%e = getelementptr [4 x i16] addrspace(1)* %p, i32 0, i32 1",
            "%v = load i16 addrspace(1)* %e"),
        "(ptr addrspace(1) byval([4 x i16]) %p, ptr %q)",
        "getelementptr [4 x i16], ptr addrspace(1) %p, i32 0, i32 1",
        "load i16, ptr addrspace(1) %e, align 2");
  }

  @Test
  void allowsGapsInNumbers() {
    assertPrints(
        function("i32", "%2147483000 = add i32 %0, 1", "add i32 %2147483000, 2"),
        "%3 = add i32 %2, 2");
  }

  @Test
  void readsTheBodiesOfALibraryWhenAsked() {
    String text = "define void @broken() { nonsense }\n" + function("");
    IrModule library =
        IrReader.read(
            "in.ll", text.getBytes(UTF_8), new DataLayout(64, false), Reading.LAZY_BODIES);
    Function sound = library.functions().get(1);
    assertFalse(sound.isDeclaration());
    assertNull(sound.firstBlock());
    assertThrows(InputError.class, library.functions().get(0)::materialize);
    sound.materialize();
    assertEquals(Opcode.RET, sound.entry().terminator().opcode());
  }

  private static BigInteger integer(String typed) {
    return ((ConstantInt) initializer(typed)).bigSigned();
  }

  private static Constant initializer(String typed) {
    return requireNonNull(read("@g = global " + typed).variables().get(0).initializer());
  }
}
