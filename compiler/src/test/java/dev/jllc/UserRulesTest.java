package dev.jllc;

import static dev.jllc.Kernels.COMPILER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class UserRulesTest {
  private static final Source SUM =
      Source.ofText(
          "sum.ll",
          """
          define i32 @sum(i32 %a, i32 %b) {
            %sum = add i32 %a, %b
            ret i32 %sum
          }
          """);

  /** A rule for sums whose PTX holds that comment, which is in the rule language's own quoting. */
  private static String ruleWith(String comment) {
    return "// é\ndef : Pat<(add i32:$a, i32:$b),\n\"/* "
        + comment
        + " */ add.u32 $dst, $a, $b;\">;\n";
  }

  private static String ptxWith(String rules) {
    return COMPILER.withRules("my \"rules\" é\\.td", rules).compile(SUM).ptx();
  }

  @Test
  void quotesAndBackslashesStayText() {
    String ptx = ptxWith(ruleWith("\\\"); throw null; (\\\" \\\\\\\" \\u0022 \\n %s \\\\"));
    assertTrue(ptx.contains("/* \"); throw null; (\" \\\" \\u0022 \\n %s \\ */ add.u32"), ptx);
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    String rules = ruleWith("mine");
    assertEquals(ptxWith(rules), ptxWith("\uFEFF" + rules.replace("\n", "\r\n")));
    assertEquals(ptxWith(rules), ptxWith(rules.replace('\n', '\r')));
  }

  @Test
  void theirClassesAreUnloadedWithTheCompiler() {
    int files = 20;
    long classesPerFile = 2; // The family and the index.
    ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    System.gc();
    long expected = classes.getUnloadedClassCount() + files * classesPerFile;
    for (int i = 0; i < files; i++) {
      assertTrue(ptxWith(ruleWith("file " + i)).contains("/* file " + i + " */"));
    }
    for (int i = 0; i < 10 && classes.getUnloadedClassCount() < expected; i++) {
      System.gc();
    }
    assertTrue(classes.getUnloadedClassCount() >= expected);
  }
}
