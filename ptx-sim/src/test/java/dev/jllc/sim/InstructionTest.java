package dev.jllc.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is instructions, and the bits that they leave in %h0, %r0 or %d0, by their length. */
class InstructionTest {
  private static void check(String instructions, String expected) {
    String store =
        switch (expected.length()) {
          case 4 -> "st.global.b16 [%out], %h0;";
          case 8 -> "st.global.b32 [%out], %r0;";
          default -> "st.global.b64 [%out], %d0;";
        };
    long[] out = {0};
    TestKernel.launch("", instructions + ";" + store, 1).run(Argument.buffer(out));
    assertEquals(expected, HexFormat.of().toHexDigits(out[0], expected.length()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          add.sat.s32 %r0, 0x7fffffff, 1 => 7fffffff
          add.s16x2 %r0, 0x0001ffff, 0x00010001 => 00020000
          add.cc.u32 %r1, -1, 1; addc.cc.u32 %r1, -1, 0; addc.u32 %r0, 5, 0 => 00000006
          sub.cc.u64 %d1, 0, 1; subc.u64 %d0, 5, 1 => 0000000000000003
          mad.lo.cc.u32 %r1, -1, 1, 1; madc.hi.u32 %r0, -1, 4, 16 => 00000014
          mul.hi.u64 %d0, -1, -1 => fffffffffffffffe
          mul.hi.u32 %r0, -1, -1 => fffffffe
          mul.wide.s32 %d0, -2, 3 => fffffffffffffffa
          mul24.hi.s32 %r0, 0x800000, 2 => ffffff00
          div.s32 %r0, -7, 2 => fffffffd
          rem.u64 %d0, -1, 10 => 0000000000000005
          min.u16x2 %r0, 0xffff0001, 0x0002ffff => 00020001
          max.relu.s32 %r0, -3, -4 => 00000000
          sad.u32 %r0, 3, 10, 100 => 0000006b
          dp4a.s32.u32 %r0, 0xff020304, 0xff010101, 0 => ffffff0a
          dp2a.hi.u32.u32 %r0, 0x00020003, 0x0a140000, 1 => 00000051
          vabsdiff4.u32.u32.u32.add %r0, 0x01020304, 0x04030201, 100 => 0000006c
          vadd2.s32.s32.s32.sat %r0, 0x7fff0001, 0x00010001, 0 => 7fff0002
          mov.b32 %r1, 0x1ff00; vadd.u32.u32.u32.sat %r0.b2, %r1.b1, %r1.h1, 7 => 00ff0007
          """)
  void integers(String instructions, String expected) {
    check(instructions, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          shl.b32 %r0, 1, 32 => 00000000
          shr.s16 %h0, 0x8000, 99 => ffff
          shf.l.wrap.b32 %r0, 0xab000000, 0x11, 40 => 000011ab
          shf.r.clamp.b32 %r0, 1, 2, 40 => 00000002
          bfe.s32 %r0, 0x00000f00, 8, 4 => ffffffff
          bfe.u32 %r0, 0xf0000000, 28, 20 => 0000000f
          bfi.b32 %r0, 0xab, -1, 4, 8 => fffffabf
          prmt.b32 %r0, 0x33221180, 0x77665544, 0x8470 => ff447780
          prmt.b32.b4e %r0, 0x33221100, 0x77665544, 1 => 66770011
          lop3.b32 %r0, 0xf0, 0xcc, 0xaa, 0x96 => 00000096
          clz.b32 %r0, 0 => 00000020
          brev.b32 %r0, 6 => 60000000
          bfind.shiftamt.s32 %r0, -16 => 0000001c
          fns.b32 %r0, 0xaaaaaaaa, 3, 2 => 00000005
          szext.wrap.s32 %r0, 0x80, 8 => ffffff80
          bmsk.clamp.b32 %r0, 4, 40 => fffffff0
          mov.b64 %d0, {1, 2, 3, 4} => 0004000300020001
          .reg .b128 q; mov.b128 q, {1, 2}; mov.b128 {_, %d0}, q => 0000000000000002
          .reg .v2 .b32 v; mov.v2.b32 v, {7, 9}; sub.s32 %r0, v.y, v.x => 00000002
          mov.u32 %r0, (1 << 4) + 010 * (2 > 1 ? 0b11 : 0) - WARP_SZ / 32 => 00000027
          """)
  void bitsAndMoves(String instructions, String expected) {
    check(instructions, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          add.rp.f32 %r0, 1.0, 1e-30 => 3f800001
          sub.rz.f64 %d0, 1.0, 1e-300 => 3fefffffffffffff
          sub.rm.f32 %r0, 1.0, 1.0 => 80000000
          add.ftz.f32 %r0, 0f00000001, 0f00000001 => 00000000
          add.sat.f32 %r0, 0f7fc00000, 1.0 => 00000000
          add.f32 %r0, 0f7f800000, 0fff800000 => 7fffffff
          mul.rz.f64 %d0, 1e300, 1e300 => 7fefffffffffffff
          div.rp.f64 %d0, 1.0, 3.0 => 3fd5555555555556
          div.approx.f32 %r0, 0f7f000000, 0f7f000000 => 00000000
          sqrt.rm.f64 %d0, 2.0 => 3ff6a09e667f3bcc
          fma.rn.f32 %r0, 0f3f800001, 0f3f800001, 0fbf800002 => 28800000
          fma.rn.relu.f16x2 %r0, 0x3c00bc00, 0x40004000, 0 => 40000000
          add.bf16x2 %r0, 0x3f804000, 0x3f804000 => 40004080
          mul.f32x2 %d0, 0x4000000040400000, 0x4000000040000000 => 4080000040c00000
          add.f32.f16 %r0, 0x3c00, 1.0 => 40000000
          min.f32 %r0, 0f00000000, 0f80000000 => 80000000
          max.f32 %r0, 0f7fc00000, 2.0 => 40000000
          max.NaN.f16 %h0, 0x7e00, 0 => 7fff
          min.xorsign.abs.f32 %r0, -3.0, 2.0 => c0000000
          copysign.f32 %r0, -1.0, 2.0 => c0000000
          ex2.approx.f32 %r0, 3.0 => 41000000
          rcp.approx.ftz.f64 %d0, 3.0 => 3fd5555500000000
          setp.ltu.f32 %p0|%p1, 0f7fc00000, 0.0; selp.b32 %r0, 1, 2, %p1 => 00000002
          setp.eq.u32 %p1, 0, 1; set.lo.and.f32.u32 %r0, 1, -1, !%p1 => 3f800000
          set.gt.u32.f16x2 %r0, 0x3c000000, 0 => ffff0000
          testp.subnormal.f32 %p0, 0f00000001; selp.b32 %r0, 1, 2, %p0 => 00000001
          slct.u32.f32 %r0, 1, 2, -0.0 => 00000001
          """)
  void floats(String instructions, String expected) {
    check(instructions, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          cvt.s8.s32 %r0, 0x180 => ffffff80
          cvt.sat.s32.u64 %r0, -1 => 7fffffff
          cvt.rz.f32.u64 %r0, -1 => 5f7fffff
          cvt.rn.f32.s64 %r0, 0x4000004000000001 => 5e800001
          cvt.rni.s32.f32 %r0, 2.5 => 00000002
          cvt.rzi.u64.f64 %d0, 1e19 => 8ac7230489e80000
          cvt.rzi.s32.f32 %r0, 0f7fc00000 => 00000000
          cvt.rzi.s32.f64 %r0, 0d7ff8000000000000 => 80000000
          cvt.rmi.f32.f32 %r0, -0.5 => bf800000
          cvt.rn.f16.f32 %h0, 65520.0 => 7c00
          cvt.rz.f16.f32 %h0, 1e9 => 7bff
          cvt.rn.f16.f64 %h0, 6e-8 => 0001
          cvt.rn.relu.bf16x2.f32 %r0, 1.0, -1.0 => 3f800000
          cvt.rna.tf32.f32 %r0, 0f3f801000 => 3f802000
          cvt.rn.satfinite.e4m3x2.f32 %h0, 1000.0, -1.0 => 7eb8
          cvt.rn.satfinite.e5m2x2.f32 %h0, 0f7f800000, 0f7fc00000 => 7b7f
          cvt.rn.f16x2.e4m3x2 %r0, 0x7e01 => 5f001800
          cvt.rn.f16x2.e2m1x2 %r0, 0x71 => 46003800
          cvt.rp.satfinite.ue8m0x2.f32 %h0, 3.0, 1.0 => 817f
          cvt.pack.sat.u8.s32.b32 %r0, 300, -5, 0xabcd => abcdff00
          """)
  void conversions(String instructions, String expected) {
    check(instructions, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          st.u8 [%out], 0x80; ld.s8 %r0, [%out] => ffffff80
          st.v2.u16 [%out], {1, 2}; ld.global.nc.L1::evict_last.u32 %r0, [%out] => 00020001
          red.inc.u32 [%out], 1; red.inc.u32 [%out], 1; atom.dec.u32 %r0, [%out], 9 => 00000000
          atom.cas.b32 _, [%out], 0, 7; atom.cas.b32 _, [%out], 0, 8; ld.u32 %r0, [%out] => 00000007
          red.global.add.v2.f32 [%out], {1.0, 0f00000001}; ld.b64 %d0, [%out] => 000000003f800000
          """)
  void memory(String instructions, String expected) {
    check(instructions, expected);
  }
}
