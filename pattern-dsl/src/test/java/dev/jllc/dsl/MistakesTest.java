package dev.jllc.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.dsl.build.UserRules;
import dev.jllc.ir.diag.InputError;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
  private static String mistakeIn(String text) {
    return assertThrows(InputError.class, () -> UserRules.compile("my.td", text)).getMessage();
  }

  @Test
  void anErrorShowsItsPlace() {
    assertEquals(
        """
        my.td:2:10: error: unknown name 'Shered'; did you mean 'Shared'?
        let e = [Shered];
                 ^""",
        mistakeIn("// é\nlet e = [Shered];"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          let a = 1                                        => expected ';', but found the end
          let a = "open;                                   => the string is not closed
          let a = 1 ? 2;                                   => unexpected character
          let a = 99999999999999999999;                    => is not a 64-bit number
          let a = 1; let a = 2;                            => 'a' is already defined
          let é = 1;                                       => text must be UTF-8, and ASCII
          def : Pat<(add i32:$a, i32:1), "é $dst, $a;">;   => PTX must be ASCII
          let a = 1 / 0;                                   => division by zero
          let a = [1][1];                                  => expected a number from 0 to 0
          let a = {size: 1}.sice;                          => did you mean 'size'?
          let a = 1 + "b";                                 => expected a number, but this is the string
          let a = len(1, 2);                               => 'len' takes 1 argument, but has 2
          let a = space(i32);                              => my.td:1:9: error: in 'space'
          let a = 0..1000000;                              => cannot be longer than
          fn f(n) = f(n); let a = f(1);                    => nests more than
          fn f(s) = f(s + s); let a = f("ab");             => cannot be longer than
          class C<> in def : C<>; def : C<>;               => nests more than
          let a = imm(i8, [300]);                          => does not fit the type i8
          let a = imm(i32, [2, 1]);                        => must ascend
          let a = imm(f32);                                => expected an integer type
          let a = (addd i32:$a, i32:$b);                   => did you mean 'add'?
          let a = (add i32:$a, i64:$b);                    => two operands of one type
          let a = (fadd i32:$a, i32:$b);                   => 'fadd' takes floats
          let a = (add i32:$a, i32:$a);                    => already an operand named $a
          let a = (add (sext i32:$a), i64:$b);             => whose type is not stated
          let a = i32:(sext i64:$a);                       => 'sext' cannot turn i64 into i32
          let a = f16x2:(pack f16:$a, f32:$b);             => 'pack' cannot turn
          let a = (load i64:$a);                           => cannot match 'load'
          def : Intrinsc<"a">;                             => did you mean 'Intrinsic'?
          def : Intrinsic<"brev", void, (ins), "a;">;      => expected a name such as
          def : Pat<(fneg f32:$a), "a;">, Require<sm_80>;  => did you mean 'Requires'?
          def : Pat<(fneg f32:$a), "neg $dst, $b;">;       => unknown operand '$b'
          def : Pat<(fneg f32:$a), "neg $dst, $a[1];">;    => $a has no register 1
          def : Pat<(fneg f32:$a), "neg $dst, $ a;">;      => write $$
          def : Pat<(fneg f32:$a), "neg $dst;">;           => $a is never used
          def : Pat<(fneg f32:$a), "neg $a;">;             => never writes $dst
          def : Pat<(fneg f32:$a), "neg $dst, $a">;        => does not end in a semicolon
          def : Pat<(fneg f32:$a), "n $dst, $a;">, Temps<i32:$t>;            => $t is never used
          def : Pat<(fneg f32:$a), "n $dst, $a;">, Where<$a == 1>;           => not an imm operand
          def : Pat<(fneg f32:$a), "n $dst, $a;">, Requires<sm_90a, sm_100>; => no target meets
          def : Pat<(fneg vec(4, f32):$a), "n $dst, $a;">;                   => split before selection
          def : Pat<i32:(bitcast f32:$a), "n $dst, $a;">;                    => keeps its register
          def : Pat<i64:(sext i32:$a), "">, Tied<$a>;                        => differ in their registers
          """)
  void namesTheMistake(String text, String message) {
    String error = mistakeIn(text);
    assertTrue(error.startsWith("my.td:1:") && error.contains(message), error);
  }

  @Test
  void rejectsATie() {
    String error =
        mistakeIn(
            """
            def : Pat<(sub (mul i32:$a, i32:$b), i32:$c), "x $dst, $a, $b, $c;">;
            def : Pat<(sub i32:$c, (mul i32:$a, i32:$b)), "y $dst, $a, $b, $c;">;
            """);
    assertTrue(
        error.startsWith("my.td:2:7: error: the rule for sub ties with the one at my.td:1"), error);
  }

  @Test
  void rejectsARuleThatABetterOneHides() {
    String error =
        mistakeIn(
            """
            def : Pat<(sub i32:0, i32:$b), "neg $dst, $b;">, Requires<sm_80>;
            def : Pat<(sub i32:$a, i32:$b), "sub $dst, $a, $b;">, Priority<1>;
            """);
    assertTrue(error.startsWith("my.td:1:7: error: the rule for sub can never fire"), error);
  }

  @Test
  void damagedFilesCompileOrGetALocatedError() {
    String good =
        """
        enum L = [a, b];
        foreach t in [i32, i64] if t.bits > 8 {
          def : Intrinsic<"llvm.nvvm.x.*", [t, i1], (ins times(2, t):$a, imm(i32, L):$l, Flag:$f),
                ["x.$l $dst[0]|$dst[1], {$a}{when($f, ", $t")};"]>, Temps<t:$t>, Requires<sm_80>;
          def : Pat<(add (shl t:$a, imm(t, 1..4):$n), t:0), "y $dst, $a, {pow2($n)};">, Where<$n != 2>;
        }
        """;
    UserRules.compile("my.td", good);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      int from = random.nextInt(good.length() - 4);
      String damaged = good.substring(0, from) + good.substring(from + 1 + random.nextInt(4));
      try {
        UserRules.compile("my.td", damaged);
      } catch (InputError error) {
        assertTrue(error.getMessage().matches("(?s)my\\.td:\\d+:\\d+: error: .*"), damaged);
        refused++;
      }
    }
    assertTrue(refused > 200);
  }
}
