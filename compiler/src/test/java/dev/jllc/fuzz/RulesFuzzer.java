package dev.jllc.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.Source;

/** A Jazzer target: any bytes as a user's rule file, which then selects a small function. */
public final class RulesFuzzer {
  private static final Source MODULE =
      Source.ofText(
          "fuzz.ll",
          """
          define float @f(i32 %a, i32 %b, float %x) {
            %product = mul i32 %a, %b
            %sum = add i32 %product, 7
            %less = icmp slt i32 %sum, %b
            %y = sitofp i32 %sum to float
            %z = fadd float %x, %y
            %result = select i1 %less, float %x, float %z
            ret float %result
          }
          """);

  private RulesFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String rules = new String(input, UTF_8);
    Outcome.check(() -> Outcome.COMPILER.withRules("fuzz.td", rules).compile(MODULE));
  }
}
