package dev.jllc.tools.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.filecheck.FileCheck;
import dev.jllc.tools.Invocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class JlitTest {
  private static final String TWO_OUTPUTS =
      """
      ; RUN: cat %S/Inputs/old.ptx | FileCheck %s --check-prefixes=CHECK,OLD
      ; RUN: FileCheck %s --check-prefixes=CHECK,NEW --input-file %S/Inputs/new.ptx
      ; RUN: echo oops | FileCheck %s --check-prefix=ERROR
      ; ERROR: oops
      """;

  @TempDir Path directory;

  private String output = "";

  @Test
  void reportsFailuresAndWritesXml() throws Exception {
    write("passes.test", "RUN: true\nRUN: echo | %ptxas-verify");
    write("fails.ll", "; RUN: true\n; RUN: echo '<\1' && false");
    assertEquals(1, jlit(".", "-j1", "-v", "--xunit-xml-output=results.xml"));
    FileCheck.verify(
        """
        CHECK: FAIL: {{.*}}fails.ll (1 of 2)
        CHECK: $ false
        CHECK: PASS: {{.*}}passes.test (2 of 2)
        CHECK: fails.ll:2: error: the RUN line ended with status 1
        CHECK-NEXT: 2 tests in {{.*}} s: 1 PASS, 1 FAIL
        CHECK-NEXT: 1 RUN line skipped for want of a feature; there is no ptxas
        """,
        output);
    Element suite =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(directory.resolve("results.xml").toFile())
            .getDocumentElement();
    assertEquals("2", suite.getAttribute("tests"));
    assertEquals(1, suite.getElementsByTagName("failure").getLength());
    assertEquals(0, jlit(".", "--filter", "passes\\.test"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing.ll", "--filter=no-such-test", "--filter=(", "-j0", "--unknown"})
  void runningNothingIsAnError(String argument) throws IOException {
    write("passes.test", "RUN: true");
    assertEquals(2, jlit(".", argument));
    assertTrue(output.startsWith("jlit: error: "), output);
  }

  @Test
  void updateSharesWhatAgreesAndSplitsWhatDiffers() throws IOException {
    write("Inputs/old.ptx", ptx("mul.lo.s32 \t%r1, %r1, 2;"));
    write("Inputs/new.ptx", ptx("mov.b32 %r1, {{1}};"));
    Path test =
        write(
            "a.ll",
            TWO_OUTPUTS
                + """
                define void @same() {
                ; CHECK: stale
                  ret void
                }
                define void @differs(
                    i32 %x) {
                  ret void
                }
                """);
    assertEquals(0, jlit("--update", "a.ll"), output);
    assertEquals(
        "; NOTE: The checks below are written by jlit --update.\n"
            + TWO_OUTPUTS
            + """
            define void @same() {
            ; CHECK-LABEL: same(
            ; CHECK: {
            ; CHECK-EMPTY:
            ; CHECK-NEXT: ret;
              ret void
            }
            define void @differs(
                i32 %x) {
            ; OLD-LABEL: differs(
            ; OLD: {
            ; OLD-NEXT: mul.lo.s32 %r1, %r1, 2;
            ; NEW-LABEL: differs(
            ; NEW: {
            ; NEW-NEXT{LITERAL}: mov.b32 %r1, {{1}};
              ret void
            }
            """,
        Files.readString(test));
    assertEquals(0, jlit("--update", "a.ll"));
    assertTrue(output.startsWith("unchanged: "), output);
  }

  @Test
  void updateChecksIrAndKeepsUnneededPrefixesLegal() throws IOException {
    String function = "define i32 @f(i32 %x) {\n  ret i32 %x\n}\n";
    write("Inputs/f.ll", function);
    Path test =
        write("a.ll", "; RUN: FileCheck %s --check-prefixes=A,B < %S/Inputs/f.ll\n" + function);
    assertEquals(0, jlit("--update", "a.ll"), output);
    String updated = Files.readString(test);
    assertTrue(
        updated.contains("; A-LABEL: define i32 @f(i32 %x) {\n; A-NEXT: ret i32 %x\n"), updated);
  }

  @Test
  void updateRefusesRunLinesThatDisagreeUnderOnePrefix() throws IOException {
    write("Inputs/old.ptx", ptx("exit;"));
    write("Inputs/new.ptx", ptx("ret;"));
    String text = TWO_OUTPUTS.replaceAll(",OLD|,NEW", "") + "define void @differs() {\n}\n";
    Path test = write("a.ll", text);
    assertEquals(2, jlit("--update", "a.ll"));
    assertTrue(output.contains("differ in @differs"), output);
    assertEquals(text, Files.readString(test));
  }

  private static String ptx(String instruction) {
    return """
        .visible .func same()
        {

        \tret;
          // -- End function
        }
        .visible .func  (.param .b32 func_retval0) differs(
        \t.param .b32 differs_param_0
        )
        {
        \t%s
        }
        """
        .formatted(instruction);
  }

  private int jlit(String... words) {
    var bytes = new ByteArrayOutputStream();
    List<String> arguments = Stream.concat(Stream.of("--no-ptxas"), Stream.of(words)).toList();
    int status =
        new Jlit()
            .run(new Invocation(arguments, InputStream.nullInputStream(), bytes, bytes, directory));
    output = bytes.toString(UTF_8);
    return status;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    return Files.writeString(directory.resolve(name), text);
  }
}
