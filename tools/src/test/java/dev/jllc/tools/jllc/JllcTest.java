package dev.jllc.tools.jllc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.tools.Invocation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One instance serves many command lines, as in a worker. */
class JllcTest {
  private static final String MODULE =
      "define i32 @f(i32 %x) {\n%y = call i32 @llvm.nvvm.mine(i32 %x)\nret i32 %y\n}\n";

  private final Jllc jllc = new Jllc();
  @TempDir Path directory;

  private String compile(String module, String... arguments) throws IOException {
    var in = new ByteArrayInputStream(module.getBytes(UTF_8));
    var out = new ByteArrayOutputStream();
    assertEquals(
        0,
        jllc.run(new Invocation(List.of(arguments), in, out, out, directory)),
        () -> out.toString(UTF_8));
    return out.toString(UTF_8);
  }

  @Test
  void eachRunHasItsOwnOptions() throws IOException {
    for (String target : List.of("sm_80", "sm_80", "sm_90", "sm_80")) {
      assertTrue(compile("", "-mcpu=" + target).contains(".target " + target));
    }
  }

  @Test
  void aRuleFileIsReadAgainForEachRun() throws IOException {
    for (String opcode : List.of("brev.b32", "not.b32")) {
      Files.writeString(
          directory.resolve("my.td"),
          "def : Intrinsic<\"llvm.nvvm.mine\", i32, (ins i32:$a), \""
              + opcode
              + " $dst, $a;\">, Effects<Pure>;");
      assertTrue(compile(MODULE, "--rules=my.td").contains(opcode));
    }
  }
}
