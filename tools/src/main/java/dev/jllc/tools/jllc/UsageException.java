package dev.jllc.tools.jllc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.tools.Invocation;
import java.io.IOException;

/** The command line is wrong. The API says the same of its arguments with the superclass. */
final class UsageException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  /** Reports a wrong command line, or a mistake in its rule files. Returns the exit status. */
  static int report(String tool, RuntimeException mistake, Invocation invocation)
      throws IOException {
    String prefix = mistake instanceof IllegalArgumentException ? tool + ": error: " : "";
    invocation.err().write((prefix + mistake.getMessage() + "\n").getBytes(UTF_8));
    return Unit.FAILURE;
  }
}
