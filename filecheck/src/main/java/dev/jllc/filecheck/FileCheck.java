package dev.jllc.filecheck;

import dev.jllc.filecheck.check.FileCheckCommand;
import dev.jllc.filecheck.check.Verdict;
import java.util.List;

/**
 * LLVM's FileCheck: holds a text against the {@code CHECK} directives of another.
 *
 * <pre>{@code
 * FileCheck.verify("""
 *     CHECK:      mov [[R:r[0-9]+]], 1
 *     CHECK-NEXT: ret [[R]]
 *     """, listing);
 * }</pre>
 */
public final class FileCheck {
  private FileCheck() {}

  /**
   * Returns if {@code input} satisfies {@code checks}.
   *
   * @param options as on FileCheck's command line, less the file names
   * @throws AssertionError if it does not; the message shows the directive and the input
   * @throws IllegalArgumentException if an option or a directive is malformed
   */
  public static void verify(String checks, String input, String... options) {
    Verdict verdict = FileCheckCommand.check(checks, input, List.of(options));
    switch (verdict.kind()) {
      case MATCH -> {}
      case MISMATCH -> throw new AssertionError(verdict.report());
      case BAD_OPTION, BAD_FILE -> throw new IllegalArgumentException(verdict.report());
    }
  }

  /**
   * FileCheck's command line. The exit status is 0 for a match, 1 for a mismatch or an unknown
   * option, and 2 for a malformed directive or a missing or empty file.
   */
  public static Command command() {
    return new FileCheckCommand();
  }
}
