package dev.jllc.filecheck.lit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.junit.LitTests;
import dev.jllc.filecheck.lit.TestResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.TestAbortedException;

class LitTest {
  @TempDir Path directory;

  private final Lit.Builder lit =
      Lit.builder()
          .feature("gpu")
          .feature("sm-90")
          .substitution("%hello", "echo hello")
          .substitution("%absent", "false", "tpu")
          .command("crash", call -> 70)
          .command("throw", call -> Integer.parseInt("x"))
          .command(
              "warn",
              call -> {
                call.err().write("warning\n".getBytes(UTF_8));
                return 0;
              });

  /** In the tables, a slash with a space on each side separates lines. */
  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiterString = " :: ",
      quoteCharacter = '`',
      textBlock =
          """
          PASS :: RUN: echo 'a  b' "c\\"" | \\ / RUN: FileCheck %s --strict-whitespace / CHECK: a  b c"
          PASS :: RUN: echo a > %t && echo b >> %t; count 2 < %t
          PASS :: RUN: warn 2>&1 | count 1 / RUN: warn 2> %t | count 0 / RUN: grep -q warning %t
          PASS :: RUN: warn &> %t && count 1 < %t && warn 2>&1 > /dev/null | count 1
          PASS :: RUN: false && false || not false
          PASS :: RUN: not --crash crash
          PASS :: RUN: cp %s %t && diff %S/a.test %t && echo 100%% %(line+1) | grep -F '100% 2'
          PASS :: RUN: mkdir -p a/b && cd a && touch b/c && cat b/c && rm -r b && not cat b/c
          PASS :: RUN: echo 'f(12)' | sed 's/(\\([0-9]\\+\\))/<\\1&>/' | grep -E '^f<12\\(12\\)>$'
          PASS :: RUN: split-file %s %t && not cmp %t/a %t/b && count 2 < %t/b / ;--- a / 1 / ;--- b / 1 / 2
          PASS :: RUN: %if gpu && !tpu %{ %if tpu %{ false %} %else %{ %hello %} %} | grep hello
          PASS :: DEFINE: %{x} = a / DEFINE: %{f} = echo %{x} / REDEFINE: %{x} = b / RUN: %{f} | grep b
          PASS :: REQUIRES: gpu, sm-{{[0-9]+}} && (tpu || true) / UNSUPPORTED: tpu / XFAIL: sm / RUN: true
          PASS :: RUN: true / END. / RUN: false
          FAIL :: RUN: false | true
          FAIL :: RUN: not true
          FAIL :: RUN: not crash
          FAIL :: RUN: false / RUN: true
          XFAIL :: XFAIL: * / RUN: false
          XPASS :: XFAIL: tpu, gpu / RUN: true
          UNSUPPORTED :: REQUIRES: gpu, tpu / RUN: false
          UNSUPPORTED :: UNSUPPORTED: tpu, gpu / RUN: false
          UNSUPPORTED :: RUN: %if tpu %{ true %}
          """)
  void endsAs(Status status, String text) throws Exception {
    TestResult result = run(text);
    assertEquals(status, result.status(), result.log() + result.message());
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiterString = " :: ",
      quoteCharacter = '`',
      textBlock =
          """
          1: error: the test has no RUN line :: CHECK: a
          2: error: unknown command 'ls' :: XFAIL: * / RUN: true || not ls
          2: error: no RUN line continues :: RUN: true / RUN: true \\
          1: error: the quote ' is not closed :: RUN: echo 'a
          1: error: expected a command :: RUN: true |
          1: error: '&' is not supported :: RUN: true & true
          1: error: grep: the option '-P' :: RUN: not grep -P a
          1: error: RUN: expected '%}' :: RUN: %if gpu %{ true
          1: error: RUN: %{x} is not defined :: RUN: %{x}
          2: error: RUN: %{x} is defined in terms of itself :: DEFINE: %{x} = %{x} / RUN: %{x}
          1: error: REDEFINE: %{x} is not defined :: REDEFINE: %{x} = a / RUN: true
          1: error: REQUIRES: expected a feature :: REQUIRES: gpu && / RUN: true
          1: error: a command threw :: RUN: not throw
          """)
  void malformedTestFailsAtItsLine(String message, String text) throws Exception {
    TestResult result = run(text);
    assertEquals(Status.UNRESOLVED, result.status());
    assertTrue(result.message().startsWith(result.test() + ":" + message), result.message());
  }

  @Test
  void linesThatNeedAMissingFeatureAreCounted() throws Exception {
    TestResult result = run("RUN: true / RUN: true | %absent / RUN: %if tpu %{ false %}");
    assertEquals(Status.PASS, result.status());
    assertEquals(2, result.skippedLines());
  }

  @Test
  void carriageReturnsAndAByteOrderMarkChangeNothing() throws Exception {
    assertEquals(
        Status.PASS, run("\uFEFFRUN: echo a \\\r\nRUN: | FileCheck %s\r\nCHECK: a\r\n").status());
  }

  @Test
  void hungTestTimesOut() throws Exception {
    lit.timeout(Duration.ofMillis(50))
        .command(
            "hang",
            call -> {
              while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
              }
              return 0;
            });
    assertEquals(Status.TIMEOUT, run("RUN: hang").status());
  }

  @Test
  void externalProgramHasItsOutputAndStatus() throws Exception {
    lit.command(
        "java",
        Command.external(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    TestResult result = run("RUN: not java NoSuchClass 2>&1 | grep NoSuchClass");
    assertEquals(Status.PASS, result.status(), result.log());
  }

  @Test
  void eachFileOutsideInputsIsOneJUnitTest() throws Throwable {
    write("a/fails.ll", "RUN: false");
    write("a/Inputs/data.ll", "");
    write("notes.md", "");
    write("passes.test", "RUN: true");
    write("skipped.test", "REQUIRES: tpu / RUN: true");
    List<DynamicTest> tests = LitTests.in(directory, lit.build());
    assertEquals(
        List.of(Path.of("a", "fails.ll").toString(), "passes.test", "skipped.test"),
        tests.stream().map(DynamicTest::getDisplayName).toList());
    assertThrows(AssertionError.class, tests.get(0).getExecutable());
    tests.get(1).getExecutable().execute();
    assertThrows(TestAbortedException.class, tests.get(2).getExecutable());
  }

  private TestResult run(String text) throws IOException, InterruptedException {
    return lit.build().run(write("a folder's name/a.test", text));
  }

  private Path write(String name, String text) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text.replace(" / ", "\n"));
  }
}
