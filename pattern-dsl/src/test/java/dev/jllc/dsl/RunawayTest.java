package dev.jllc.dsl;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.dsl.build.UserRules;
import dev.jllc.ir.diag.InputError;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Short rule files that would take hours, the whole heap or the whole stack. */
class RunawayTest {
  private static void assertStopped(String text, String words) {
    String error =
        String.valueOf(
            assertThrows(InputError.class, () -> UserRules.compile("my.td", text)).getMessage());
    assertTrue(error.matches("(?s)my\\.td:\\d+:\\d+: error: .*") && error.contains(words), error);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          [1]    => [V, V]                      => more than 262144 parts
          [1]    => [V]                         => nest more than 64 deep
          "aaaa" => replace(V, "a", V)          => cannot be longer
          "aaaa" => join(times(256, V), V)      => cannot be longer
          $a     => V + V                       => too much to compute
          "a"    => if optimizing then V else V => more than 262144 parts
          """)
  void stopsAValueThatKeepsGrowing(String first, String step, String words) {
    String steps =
        IntStream.range(0, 100)
            .mapToObj(i -> "let v" + (i + 1) + " = " + step.replace("V", "v" + i) + ";\n")
            .collect(joining());
    assertStopped("let v0 = " + first + ";\n" + steps, words);
  }

  @Test
  void countsTheSizeOfWhatALoopMakes() {
    assertStopped("foreach a in 1..60000 in let x = 1..60000;", "steps");
  }

  @Test
  void countsTheBlocksOfARecursiveClass() {
    assertStopped(
        "class A<> { " + "if true { ".repeat(40) + "def : A<>;" + "}".repeat(41) + "def : A<>;",
        "nests");
  }

  @Test
  void stopsMoreIntrinsicsThanAClassHolds() {
    assertStopped(
        "foreach a in 1..33000 in def : Intrinsic<\"llvm.nvvm.x{a}\", void, (ins), \"x;\">;",
        "do not fit one class");
  }

  @Test
  void stopsALongChainOfFields() {
    assertStopped("let x = (a" + ".b".repeat(50_000) + " i32:$a);", "nested");
  }

  @Test
  void stopsARuleWithThousandsOfOperands() {
    assertStopped(
        "def : Intrinsic<\"llvm.nvvm.x\", void, (ins times(20, times(256, i32)):$a), \"x $a;\">;",
        "too many operands");
  }
}
