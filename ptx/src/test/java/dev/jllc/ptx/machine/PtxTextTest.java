package dev.jllc.ptx.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jllc.ptx.RegisterClass;
import org.junit.jupiter.api.Test;

class PtxTextTest {
  @Test
  void numbersOfEveryLengthAreSpeltInDecimal() {
    for (long power = 1; power > 0 && power < Long.MAX_VALUE / 10; power *= 10) {
      for (long number : new long[] {power - 1, power, -power}) {
        assertEquals(
            "x" + number + ";", new PtxText(0).append('x').append(number).append(';').toString());
      }
    }
  }

  @Test
  void aTemplatePrintsShortAndLongRegisterNames() {
    Register small = new Register(RegisterClass.B64, 0);
    Register large = new Register(RegisterClass.B64, 1);
    small.setNumber(99_999);
    large.setNumber(100_000);
    PtxText out = new PtxText(0);
    Template.of("ld.global.b64 $0, [$1]; // $$${0}1")
        .print(out, new Operand[] {small, new Operand.Address(large, -8)});
    assertEquals("\tld.global.b64 %rd99999, [%rd100000+-8]; // $%rd999991\n", out.toString());
  }
}
